#pragma once

#include <string>
#include <vector>

#include "disk.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// Loads `layers` with the last one as it is in a revision of the git repository that holds it.
// Images are left out.
Result<SnapshotPtr> load_revision(Disk& disk, std::vector<Layer> layers, const std::string& revision);

}  // namespace arcsmith
