#pragma once

#include <string>

#include "cli/core/whereabouts.hpp"
#include "report/records/diff_report.hpp"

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

}  // namespace arcsmith
