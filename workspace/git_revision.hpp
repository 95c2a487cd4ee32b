#pragma once

#include <memory>
#include <string>
#include <vector>

#include "disk.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// A read-only Disk for load_snapshot, on which the layers are as they were at a git revision. That
// holds for the last layer and for every other in the same repository; the rest are read from
// `now`, which must outlive it. A folder that the revision lacks is empty.
Result<std::unique_ptr<Disk>> open_git_revision(Disk& now, const std::vector<Layer>& layers,
                                                const std::string& revision);

}  // namespace arcsmith
