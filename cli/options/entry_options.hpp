#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/core/command.hpp"
#include "edits/lists/move_entries.hpp"
#include "edits/records/new_record.hpp"

// How the command line names the entries of a list.
namespace arcsmith {

// An archetype, unless there is only a list of that name or it is written as "list:NAME".
Result<FirstEntry> entry_target_named(const Snapshot& tree, std::string_view typed);

// "3", "2-4", or what just one entry drops.
Result<EntryRun> entries_named(Record list, std::string_view typed);

// What --above, --below, --if-hit or --if-missed asks for, if one of them is given.
Result<std::optional<EntrySlot>> asked_slot(const Arguments& arguments, Record list);

}  // namespace arcsmith
