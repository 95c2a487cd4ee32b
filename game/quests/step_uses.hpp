#pragma once

#include <optional>
#include <vector>

#include "world/names/uses.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {

// A dialog, hook, script, book or quest that sets or tests steps of a quest.
struct StepUse {
  Use use;  // The line, and in a map the tile.
  bool sets = false;
  std::optional<StepRange> steps;  // Nothing where only running a script tells.

  // Step 0 is the quest before its start. A test for "finished" is about each step that finishes.
  bool is_about(const Quest& quest, int64_t step) const;
};

// In load order.
std::vector<StepUse> step_uses_of(const Snapshot& tree, const Quest& quest);

}  // namespace arcsmith
