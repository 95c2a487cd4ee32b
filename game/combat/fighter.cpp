#include "game/combat/fighter.hpp"

#include <algorithm>
#include <utility>

#include "game/combat/attack.hpp"

namespace arcsmith {

std::vector<LeftOut> left_out_of(const Fighter& fighter, const Fighter& foe) {
  using enum AttackType;
  const FightSheet& own = fighter.sheet;
  const FightSheet& other = foe.sheet;
  const uint32_t types = (own.attacktype & attack_bits(chaos)) != 0
                             ? attack_bits(confusion, slow, fear)
                             : own.swing_types();
  const Attack attack(own, other);
  const auto bites = [&](AttackType type) {
    return (types & attack_bits(type)) != 0 && !attack.meets_immunity(type);
  };
  const bool corrodes = (!foe.gear.empty() && bites(cancellation)) ||
                        (foe.wears_iron && other.resistance(acid) < 50 && bites(acid));
  std::vector<LeftOut> found = fighter.left_out;
  for (const auto& [what, applies] :
       {std::pair(LeftOut::confusion, bites(confusion)),
        {LeftOut::slow, bites(slow)},
        {LeftOut::drain, bites(drain)},
        {LeftOut::fear, bites(fear) || bites(holyword) || (other.undead && bites(turn_undead))},
        {LeftOut::blind, !other.undead && bites(blind)},
        {LeftOut::deplete, other.is_player() && bites(deplete)},
        {LeftOut::corrosion, corrodes},
        {LeftOut::unseen, !own.is_player() && other.is_invisible && !own.sees_invisible},
        {LeftOut::disease, bites(disease)}}) {
    if (applies && std::ranges::count(found, what) == 0) found.push_back(what);
  }
  std::ranges::sort(found);
  return found;
}

int64_t experience_for(const Fighter& winner, const FightSheet& monster) {
  if (!winner.sheet.is_player()) return monster.exp / 10 + 1;
  const auto sum =
      static_cast<float>(static_cast<double>(monster.exp) + static_cast<double>(winner.skill_exp));
  return static_cast<int64_t>(std::clamp(sum * winner.exp_factor, 1.0F, 9e18F));
}

}  // namespace arcsmith
