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
  Whereabouts here;

  // Adds "written" and "changes" to a JSON object.
  Json added_to(Json object) const;
  // Its paths start at the current folder if all are below that, and else at the top.
  void print_diff(const Console& console) const;
  // As --format says: `json` with the changes, or without --write the diff.
  void print(const Arguments& arguments, const Console& console, Json json) const;
  // "Changed 2 files.", or how to have them changed.
  std::string summary() const;
};

// Applies a change, and saves it with --write, or with `by_default` unless --dry-run forbids. It
// prints the reasons of a refusal or failure.
WriteOutcome write_change(const Arguments& arguments, const Console& console,
                          const SnapshotPtr& tree, const Result<Change>& change,
                          bool by_default = false);

// Prints the failures.
WriteOutcome report_save(const Console& console, const SaveOutcome& saved);

}  // namespace arcsmith
