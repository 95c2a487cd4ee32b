#pragma once

#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/image_headers.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

struct ContentAtRevision {
  SnapshotPtr tree;
  ImageHeaders headers;
  // A sentence for each folder that has no such revision, and so is read as it is now.
  std::vector<std::string> notes;
};

enum class RevisionImages : uint8_t { read, left_out };

// Loads each layer as it was in that revision of the repository that holds it. It fails if none
// of them has the revision.
Result<ContentAtRevision> load_revision(Disk& disk, std::vector<Layer> layers,
                                        const std::string& revision, RevisionImages images);

}  // namespace arcsmith
