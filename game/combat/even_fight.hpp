#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/combat/monsters.hpp"
#include "game/combat/standard_player.hpp"
#include "game/loot/simulate.hpp"

namespace arcsmith {

// How hard a monster is, with its equipment, for the standard player.
struct EvenFight {
  static constexpr int kBelowAll = 0;  // Level 1 wins three duels in four, or more.
  static constexpr int kAboveAll = kMostStandardLevel + 1;

  int level = kBelowAll;  // The first at which the player wins half of the duels.
  double toll = 1;        // Below all: the share of its hit points that a duel costs level 1.
  std::vector<LeftOut> left_out;  // Of the monster, against the player of that level.

  int nearest_level() const { return std::clamp(level, 1, kMostStandardLevel); }
  // The level, and below 1 the toll, so that harmless monsters differ too. It is positive.
  double hardness() const { return level == kBelowAll ? std::max(toll, 0.01) : level; }
};

struct LevelOdds {
  int level = 0;
  int64_t duels = 0;
  int64_t wins = 0;  // The player's.
  int64_t draws = 0;

  bool operator==(const LevelOdds&) const = default;
};

struct MonsterRating {
  EvenFight even;
  std::vector<LevelOdds> curve;  // For every level.
};

enum class WithCurve : uint8_t { no, yes };

// `name` is that of an archetype, or an address.
Result<MonsterRating> rate_monster(const Snapshot& tree, std::string_view name,
                                   const KitRolls& rolls, WithCurve with_curve,
                                   const Effort& effort);

// The hit points and the damage, in about the proportion that they have, with which a monster is an
// even fight for a level.
struct Tuning {
  int hp = 0;
  int maxhp = 0;
  int dam = 0;
  int level = 0;  // As in EvenFight. Where the curve is flat, it is only near the wanted one.
};
// The level of the standard player that is nearest to a monster's own level.
inline int level_to_tune_for(int64_t own) {
  return static_cast<int>(std::clamp<int64_t>(own, 1, kMostStandardLevel));
}
// It fails if no such numbers come near.
Result<Tuning> tune_monster(const Snapshot& tree, std::string_view name, int level,
                            const Effort& effort);

// For several monsters of `tree`, on all cores. The player may be of other content.
std::vector<Result<EvenFight>> even_fights(const Snapshot& tree, std::span<const std::string> names,
                                           const StandardPlayer& player, const KitRolls& rolls,
                                           const Effort& effort);

}  // namespace arcsmith
