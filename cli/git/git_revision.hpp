#pragma once

#include <string>
#include <vector>

#include "disk.hpp"
#include "image_headers.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// Loads `layers` with the last one as it is in a revision of the git repository that holds it.
// Images are left out.
Result<SnapshotPtr> load_revision(Disk& disk, std::vector<Layer> layers,
                                  const std::string& revision);

struct ContentAtRevision {
  SnapshotPtr tree;
  ImageHeaders headers;
};

// The same with images, and with every layer that is in the repository of the last.
Result<ContentAtRevision> load_whole_revision(Disk& disk, std::vector<Layer> layers,
                                              const std::string& revision);

}  // namespace arcsmith
