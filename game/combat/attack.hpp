#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "game/combat/fight_sheet.hpp"

namespace arcsmith {

// The rules of a swing are written once, over any `Chance` that has these two functions:
//   int roll(int luck, int least, int most);
//   bool reaches(int luck, int least, int most, int needed);
// Good luck leans to the high end. A duel throws dice, and the exact odds follow every path.

struct Blow {
  static constexpr int kNone = -1;

  bool lands = true;  // A holy word does not, on the living.
  int64_t damage = 0;
  int64_t stolen = 0;         // The hit points that the attacker gains.
  int64_t poison = kNone;     // The size of the blow, if it may poison.
  int64_t paralysis = kNone;  // Likewise.
};

// What a save at that level has to reach with a die of 20.
int save_needed(int level);

// How one fighter strikes another. It refers to both sheets.
class Attack {
 public:
  Attack(const FightSheet& attacker, const FightSheet& defender);

  bool meets_immunity(AttackType type) const {
    return !slays_ && defender_.resistance(type) >= 100;
  }

  // Poison changes `wc` and `ac` within a duel.
  template <typename Chance>
  bool hits(Chance& chance, int wc, int ac) const {
    return chance.reaches(attacker_.luck, 1, 20, std::min(wc - ac, 20) + penalty_);
  }

  // `hp` is what the defender has now. With `only`, the result of that type alone, before the save
  // against magic.
  template <typename Chance>
  Blow strike(Chance& chance, int64_t size, int hp, std::optional<AttackType> only = {}) const {
    Blow blow{.lands = lands_};
    if (!lands_) return blow;
    if (is_magical_) size = resisted(chance, size, defender_.resistance(AttackType::magic), 0);
    if (is_chaotic_) {
      blow.damage = result_of(chance, chaos_pick(chance.roll(0, 0, 21)), size, hp, blow);
    } else if (only) {
      blow.damage = result_of(chance, *only, size, hp, blow);
    } else {
      blow.damage = greatest_plain_result(chance, size);
      for (uint32_t left = special_types_; left != 0; left &= left - 1) {
        const auto type = static_cast<AttackType>(std::countr_zero(left));
        blow.damage = std::max(blow.damage, result_of(chance, type, size, hp, blow));
      }
    }
    if (is_magical_ && !only && chance.reaches(defender_.luck, 1, 20, save_)) blow.damage /= 2;
    return blow;
  }

 private:
  // A remainder below one point is the chance of one point.
  template <typename Chance>
  static int64_t resisted(Chance& chance, int64_t size, int resistance, int luck) {
    const int64_t hundredths = size * (100 - resistance);
    if (hundredths >= 100) return hundredths / 100;
    return hundredths > 0 && chance.reaches(luck, 0, 99, static_cast<int>(100 - hundredths)) ? 1
                                                                                             : 0;
  }

  // The type that is resisted least decides, unless it leaves less than a point.
  template <typename Chance>
  int64_t greatest_plain_result(Chance& chance, int64_t size) const {
    for (size_t i = 0; i < plain_count_; ++i) {
      const int64_t result =
          resisted(chance, slays_ ? 3 * size : size, plain_resistances_[i], defender_.luck);
      if (result > 0) return result;
    }
    return 0;
  }

  template <typename Chance>
  int64_t result_of(Chance& chance, AttackType type, int64_t size, int hp, Blow& blow) const {
    if (type == AttackType::internal) return size;
    if (meets_immunity(type)) return 0;
    if (type == AttackType::death) return death_result(chance.roll(attacker_.luck, 1, 150), hp);
    if (slays_) size *= 3;
    if (type == AttackType::life_stealing) return blow.stolen = stolen_life(size, hp);
    size = resisted(chance, size, defender_.resistance(type), defender_.luck);
    if (type == AttackType::poison) blow.poison = size;
    if (type == AttackType::paralyze) blow.paralysis = size;
    if (type != AttackType::drain) return is_plain(type) ? size : 0;
    if (finds_experience()) return 1;
    return defender_.is_golem ? 999 : result_of(chance, AttackType::physical, size, hp, blow);
  }

  static AttackType chaos_pick(int draw);
  // Whether its result is just the size that is left after the resistance.
  bool is_plain(AttackType type) const;
  bool finds_experience() const;
  int64_t death_result(int roll, int hp) const;
  int64_t stolen_life(int64_t size, int hp) const;

  const FightSheet& attacker_;
  const FightSheet& defender_;
  bool slays_ = false;
  bool lands_ = true;
  bool is_magical_ = false;
  bool is_chaotic_ = false;
  int penalty_ = 0;
  int save_ = 0;
  uint32_t special_types_ = 0;
  size_t plain_count_ = 0;
  std::array<int, kAttackTypeNames.size()> plain_resistances_{};  // The least first.
};

}  // namespace arcsmith
