#pragma once

#include <string>
#include <vector>

#include "workspace/change.hpp"

// Checks what the server makes of an edit. `files` are the deltas that led to `after`.
namespace arcsmith {

// Refuses an edit of an archetype, list or animation that a later definition replaces.
Result<> check_edits_win(const Snapshot& after, const FileDeltas& files);

// Refuses an edit that takes a part or a smoothface out of its record, while the server keeps it
// from an earlier definition.
Result<> check_removals_hold(const Snapshot& before, const Snapshot& after, Kind kind,
                             std::string_view name);

// "no face is named 'x'", for each name that the edit brings in and nothing defines.
std::vector<std::string> new_undefined_names(const Snapshot& after, const FileDeltas& files);

// For a face whose smoothface is to be gone: refuses if any definition still gives it one.
Result<> check_has_no_smoothface(const Snapshot& tree, std::string_view face);

// Refuses an edit after which the server reads a line too early, or lacks the skill that it names.
Result<> check_no_line_is_lost(const Snapshot& before, const Snapshot& after);

}  // namespace arcsmith
