#include "game/combat/swing_odds.hpp"

#include <algorithm>
#include <optional>

#include "game/combat/attack.hpp"
#include "game/combat/luck.hpp"

namespace arcsmith {

namespace {

// A Chance that takes another way through the draws each time, until it has taken them all.
class EveryPath {
 public:
  // Of what `outcome` returns, over all paths.
  template <typename Outcome>
  static double mean_of(const Outcome& outcome) {
    EveryPath paths;
    double mean = 0;
    do {
      const auto value = static_cast<double>(outcome(paths));
      mean += paths.weight_ * value;
    } while (paths.advance());
    return mean;
  }

  int roll(int luck, int least, int most) {
    const int value = least + choose(most - least + 1);
    weight_ *=
        chance_to_reach(luck, least, most, value) - chance_to_reach(luck, least, most, value + 1);
    return value;
  }

  bool reaches(int luck, int least, int most, int needed) {
    const double chance = chance_to_reach(luck, least, most, needed);
    const bool does = choose(2) == 1;
    weight_ *= does ? chance : 1 - chance;
    return does;
  }

 private:
  struct Fork {
    int taken = 0;
    int ways = 0;
  };

  int choose(int ways) {
    if (depth_ == forks_.size()) forks_.push_back({0, ways});
    return forks_[depth_++].taken;
  }

  bool advance() {
    depth_ = 0;
    weight_ = 1;
    while (!forks_.empty() && ++forks_.back().taken == forks_.back().ways) forks_.pop_back();
    return !forks_.empty();
  }

  std::vector<Fork> forks_;
  size_t depth_ = 0;
  double weight_ = 1;
};

}  // namespace

SwingOdds swing_odds(const FightSheet& attacker, const FightSheet& defender) {
  const Attack attack(attacker, defender);
  const auto mean_damage = [&](std::optional<AttackType> only) {
    return EveryPath::mean_of([&](EveryPath& paths) {
      const int size = paths.roll(attacker.luck, 1, std::max(attacker.dam, 1));
      return attack.strike(paths, size, defender.hp, only).damage;
    });
  };
  SwingOdds odds{EveryPath::mean_of([&](EveryPath& paths) {
                   return attack.hits(paths, attacker.wc, defender.ac) ? 1 : 0;
                 }),
                 mean_damage(std::nullopt)};
  uint32_t types = attacker.swing_types();
  if ((types & attack_bits(AttackType::chaos)) != 0) types = attack_bits(AttackType::chaos);
  if (types != attack_bits(AttackType::magic)) types &= ~attack_bits(AttackType::magic);
  for (size_t bit = 0; bit < kAttackTypeNames.size(); ++bit) {
    const auto type = static_cast<AttackType>(bit);
    if ((types & attack_bits(type)) != 0) odds.by_type.push_back({type, mean_damage(type)});
  }
  return odds;
}

}  // namespace arcsmith
