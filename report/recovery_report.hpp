#pragma once

#include <string>
#include <vector>

#include "report/words/table.hpp"
#include "workspace/recovery/recovery.hpp"

namespace arcsmith {

// The folders that have unsaved files.
std::vector<std::string> edited_folders(const UnsavedWork& work);
// "2026-03-01 14:05", in the local time zone.
std::string time_of_orphan(const Orphan& orphan);
// "2 files to write, 1 of them changed by another program since; 5 written already"
std::string recovery_in_words(const Result<Recovery>& plan);

// A row for each orphan, with its plan.
Table orphan_table(const std::vector<Orphan>& orphans, const std::vector<Result<Recovery>>& plans);

// A sentence on what discarding would cost if the save was under way. Otherwise empty.
std::string half_saved_warning(const Result<Recovery>& plan);
// How to get an orphan back. `where` is the sentence that setting it aside gave.
std::string kept_orphan_note(const Orphan& orphan, std::string_view where);

}  // namespace arcsmith
