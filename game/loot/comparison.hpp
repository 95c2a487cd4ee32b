#pragma once

#include <string>
#include <vector>

#include "game/loot/loot_sample.hpp"

namespace arcsmith {

// One figure in two states.
struct Shift {
  Estimate before;
  Estimate after;

  double difference() const { return after.value - before.value; }
  // Whether the two differ by more than rounding.
  bool moved() const;
  // Whether they differ by more than sampling would make them.
  bool beyond_noise() const;
};

struct DropShift {
  std::string archetype;
  Shift chance;
  Shift units;

  bool beyond_noise() const { return chance.beyond_noise() || units.beyond_noise(); }
};

// The archetypes whose chance or mean units differ, the largest difference in chance first.
std::vector<DropShift> compare_drops(const std::vector<DropRow>& before,
                                     const std::vector<DropRow>& after);

struct LootComparison {
  std::vector<DropShift> drops;
  Shift nothing;
  Shift value;
  std::vector<DropShift> abilities;
};

LootComparison compare_loot(const LootSample& before, const LootSample& after);

}  // namespace arcsmith
