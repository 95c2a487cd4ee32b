#pragma once

#include <string>
#include <vector>

#include "disk.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// Reads the folders as the server would. Only a folder that cannot be opened at all is an error;
// anything else that cannot be read ends up in Snapshot::unreadable().
Result<SnapshotPtr> load_snapshot(Disk& disk, std::vector<Layer> layers);

// The bytes of an image, which its File has only if they differ from the disk or are in an archive.
Result<std::string> read_image(Disk& disk, const Snapshot& tree, const File& image,
                               size_t at_most = Disk::kMaxFileBytes);

}  // namespace arcsmith
