#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "game/combat/fighter.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

struct PlayerSpec {
  static constexpr int kMostAttribute = 30;
  static constexpr int64_t kMostPack = 2'000'000'000;

  std::string race;
  int level = 1;
  int skill_level = 1;
  std::array<int, 3> attributes = {12, 12, 12};  // Str, Dex and Con, before the race's.
  std::vector<std::string> gear;                 // In the order in which it is put on.
  std::string skill;                             // An archetype, for fighting without a weapon.
  int64_t pack = 0;                              // In grams.
  ItemStats bonus;  // What enchantments and spells add. It counts like one more ring.
};

// It fails on an unknown name, and on gear that does not fit.
Result<Fighter> player_fighter(const Snapshot& tree, const PlayerSpec& player);

// The pieces of `wanted` that fit, if each is tried in turn. All must be gear.
std::vector<std::string> gear_that_fits(const Snapshot& tree, const std::string& race, int level,
                                        std::vector<std::string> wanted);

}  // namespace arcsmith
