#pragma once

#include "change.hpp"
#include "command.hpp"
#include "json.hpp"
#include "save.hpp"

namespace arcsmith {

struct WriteOutcome {
  Exit exit = Exit::fine;
  FileDeltas files;  // That were written, or that would be.
  bool written = false;

  // Adds "written" and "changes" to a JSON object.
  Json added_to(Json object) const;
};

// Applies a change, and saves it if `write` is set. It prints the reasons of a refusal or failure.
WriteOutcome write_change(const Console& console, const SnapshotPtr& tree,
                          const Result<Change>& change, bool write);

// Prints the failures.
WriteOutcome report_save(const Console& console, const SaveOutcome& saved);

void print_diff(const Console& console, const FileDeltas& files);

}  // namespace arcsmith
