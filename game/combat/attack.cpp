#include "game/combat/attack.hpp"

#include <span>
#include <string>

namespace arcsmith {

namespace {

bool has_within(const std::string& text, const std::string& part) {
  return !part.empty() && text.find(part) != std::string::npos;
}

}  // namespace

int save_needed(int level) {
  constexpr std::array kSteps = {2, 3, 4, 5, 7, 9, 12, 16, 20, 25, 31, 38, 46, 55, 65, 76, 90};
  return 18 - static_cast<int>(std::ranges::upper_bound(kSteps, level) - kSteps.begin());
}

Attack::Attack(const FightSheet& attacker, const FightSheet& defender)
    : attacker_(attacker),
      defender_(defender),
      slays_(has_within(defender.race, attacker.slaying)) {
  using enum AttackType;
  constexpr uint32_t kSpecial =
      attack_bits(drain, poison, paralyze, death, internal, life_stealing);
  uint32_t types = attacker.swing_types();
  is_magical_ = (types & attack_bits(magic)) != 0;
  is_chaotic_ = (types & attack_bits(chaos)) != 0;
  lands_ = is_chaotic_ || (types & attack_bits(holyword)) == 0 || defender.undead ||
           has_within(attacker.slaying, defender.race) ||
           has_within(attacker.slaying, defender.name);
  if ((attacker.move_type & defender.move_type) == 0) penalty_ += 2;
  if (defender.is_invisible && !attacker.sees_invisible) penalty_ += 10;
  if (is_magical_) save_ = save_needed(defender.level);

  if (types != attack_bits(magic)) types &= ~attack_bits(magic);
  special_types_ = types & kSpecial;
  for (; types != 0; types &= types - 1) {
    const auto type = static_cast<AttackType>(std::countr_zero(types));
    if (is_plain(type)) plain_resistances_[plain_count_++] = defender.resistance(type);
  }
  std::ranges::sort(std::span(plain_resistances_).first(plain_count_));
}

AttackType Attack::chaos_pick(int draw) {
  using enum AttackType;
  static constexpr std::array kPicks = {physical,    physical,    physical,    fire,  fire,  fire,
                                        electricity, electricity, electricity, cold,  cold,  cold,
                                        poison,      poison,      poison,      magic, magic, magic,
                                        confusion,   slow,        paralyze,    fear};
  return kPicks.at(draw);
}

bool Attack::is_plain(AttackType type) const {
  using enum AttackType;
  constexpr uint32_t kPlain = attack_bits(physical, magic, fire, electricity, cold, acid,
                                          weaponmagic, ghosthit, godpower, holyword, disease);
  return (attack_bits(type) & kPlain) != 0 || (type == turn_undead && defender_.undead);
}

bool Attack::finds_experience() const {
  if (!attacker_.is_player() && attacker_.exp <= 0) return false;
  if (defender_.is_player()) return defender_.level > 1;
  const int resistance = defender_.resistance(AttackType::drain);
  const int share = resistance < 0 ? 5000 / (100 - resistance) : 50 + resistance / 2;
  return defender_.exp / std::max(share, 1) >= 2;
}

int64_t Attack::death_result(int roll, int hp) const {
  const bool is_aimed = !attacker_.slaying.empty();
  const bool is_prey = is_aimed
                           ? slays_ || (defender_.undead && has_within(attacker_.slaying, "undead"))
                           : !defender_.undead;
  if (!is_prey) return 0;
  const int64_t own_level = attacker_.physique ? attacker_.physique->skill_level : attacker_.level;
  const int64_t level = std::max(defender_.level, 1);
  const int64_t lead = (own_level - level) * (is_aimed ? 3 : 1) *
                           (100 - defender_.resistance(AttackType::death)) / 100 +
                       roll - 149;
  return (hp + 10) * (std::max<int64_t>(lead, 0) / level);
}

int64_t Attack::stolen_life(int64_t size, int hp) const {
  if (defender_.undead || defender_.is_golem) return 0;
  const int resistance = std::max(defender_.resistance(AttackType::life_stealing),
                                  defender_.resistance(AttackType::drain));
  const int64_t taken = size * (100 - resistance) / (attacker_.is_wraith ? 200 : 3000);
  return std::max<int64_t>(std::min<int64_t>(taken, hp + 1), 0);
}

}  // namespace arcsmith
