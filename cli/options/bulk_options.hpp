#pragma once

#include <string>
#include <vector>

#include "cli/core/command.hpp"
#include "edits/fields/placed_copies.hpp"

// How `set --where` and `unset --where` plan an edit of many records, and print its review.
namespace arcsmith {

// Adds the options that need --where.
std::vector<Option> with_bulk_options(std::vector<Option> options);
// Refuses any of them that does not go with the other options.
Result<> check_bulk_options(const Arguments& arguments);

// It opens the maps to count placed copies, if `tree` has left them out.
Result<BulkPlan> plan_as_asked(const Arguments& arguments, const Console& console,
                               const Snapshot& tree, const std::vector<CellEdit>& cells,
                               const std::string& label);

// Saves it with --write, and prints it as --format and --effects say.
Result<Exit> finish_bulk_edit(const Arguments& arguments, const Console& console,
                              const SnapshotPtr& tree, const std::vector<std::string>& matches,
                              const BulkPlan& plan);

}  // namespace arcsmith
