#pragma once

#include <vector>

#include "loot_case.hpp"
#include "result.hpp"
#include "roll_step.hpp"

namespace arcsmith {

// One roll in full. It points into the snapshot.
struct LootReplay {
  LootTables tables;  // That the ids refer to.
  LootPlan plan;
  std::vector<LootItem> items;  // Each drop, followed by its contents.
  std::vector<RollStep> steps;
};

// The roll of this number, from 1, among those that the case's seed gives.
Result<LootReplay> replay_roll(const Snapshot& tree, const LootCase& loot, int64_t number);

}  // namespace arcsmith
