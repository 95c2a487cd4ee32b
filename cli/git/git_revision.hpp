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

// The files that a folder of maps had in that revision. Maps are large, so only those that git says
// differ are read, and the others are shared with `now`. It fails if there is no such revision.
Result<std::vector<FilePtr>> maps_at_revision(Disk& disk, Layer layer, int number,
                                              const std::vector<FilePtr>& now,
                                              const std::string& revision);

}  // namespace arcsmith
