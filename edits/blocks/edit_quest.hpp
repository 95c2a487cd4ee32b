#pragma once

#include <string_view>

#include "workspace/change.hpp"

// The steps of a quest. edit_block.hpp sets their lines.
namespace arcsmith {

// The next multiple of ten above the quest's highest step.
int64_t next_step_number(Record quest);
// Inserts the step before the first with a higher number.
Result<Change> add_quest_step(Record quest, int64_t number);
Result<Change> remove_quest_step(Record step);

// With a first step and a last. `path` is a file among the maps, which is made if need be; if it is
// empty, the code gives one.
Result<Change> create_quest(const Snapshot& tree, std::string_view code, std::string_view path);

}  // namespace arcsmith
