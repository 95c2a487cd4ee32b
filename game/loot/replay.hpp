#pragma once

#include <vector>

#include "base/result.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/roll_step.hpp"

namespace arcsmith {

// One roll in full. It points into the snapshot.
struct LootReplay {
  LootTables tables;  // That the ids refer to.
  LootPlan plan;
  std::vector<LootItem> items;  // Each after its holder.
  std::vector<RollStep> steps;
};

// The roll of this number, from 1, among those that the case's seed gives.
Result<LootReplay> replay_roll(const Snapshot& tree, const LootCase& loot, int64_t number);

// "of Fire": what the item at this place gets from its artifact, its spell or its archetype.
std::string title_of_item(const Snapshot& tree, const LootReplay& replay, int place,
                          const ObjectValues& archetype);

}  // namespace arcsmith
