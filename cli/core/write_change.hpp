#pragma once

#include <string>

#include "cli/core/command.hpp"
#include "cli/core/whereabouts.hpp"
#include "report/records/diff_report.hpp"
#include "report/words/json.hpp"
#include "workspace/change.hpp"
#include "workspace/save.hpp"

namespace arcsmith {

// The folder in which a printed diff applies.
struct DiffPlace {
  DiffPaths paths;
  std::string start;  // As the user would type it. Empty if it goes without saying.
};

// The current folder if all files are below it, or else the top of their layer, or the nearest
// folder that holds all of their layers.
DiffPlace place_of_diff(Disk& disk, const Snapshot& tree, const FileDeltas& files,
                        const Whereabouts& here);

struct WriteOutcome {
  Exit exit = Exit::fine;
  FileDeltas files;  // That were written, or that would be.
  bool written = false;
  Whereabouts here;
  DiffPlace place;

  // Adds "written" and "changes" to a JSON object.
  Json added_to(Json object) const;
  void print_diff(const Console& console) const;
  // As --format says: `json` with the changes, or without --write the diff.
  void print(const Arguments& arguments, const Console& console, Json json) const;
  // "Changed 2 files.", or how to have them changed.
  std::string summary() const;
};

struct WriteRules {
  bool by_default = false;  // It writes without --write, unless --dry-run forbids.
  // Whether the change is about chosen records, which must be the ones that the server uses. A
  // rename, a fix or a conversion covers overridden records too.
  bool edits_records = false;
};

// Applies a change, and saves it with --write. It prints the reasons of a refusal or failure.
WriteOutcome write_change(const Arguments& arguments, const Console& console,
                          const SnapshotPtr& tree, Result<Change> change, WriteRules rules = {});

// The refusal, and that --force overrules it.
Error unless_forced(const Error& refusal);

// Prints the failures.
WriteOutcome report_save(const Console& console, const SaveOutcome& saved);

}  // namespace arcsmith
