#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "platform/disk.hpp"
#include "workspace/folder_reader.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Reads the folders as the server would. Only a folder that cannot be opened at all is an error;
// anything else that cannot be read ends up in Snapshot::unreadable().
Result<SnapshotPtr> load_snapshot(Disk& disk, std::vector<Layer> layers);

// Loads one layer on all cores, and notes its findings in `layers[number]`.
Result<LoadedFiles> load_layer(Disk& disk, std::vector<Layer>& layers, int number,
                               Progress* progress = nullptr);

// The bytes of an image, which its File has only if they differ from the disk or are in an archive.
Result<std::string> read_image(Disk& disk, const Snapshot& tree, const File& image,
                               size_t at_most = Disk::kMaxFileBytes);

}  // namespace arcsmith
