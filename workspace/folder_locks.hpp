#pragma once

#include <chrono>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

using FolderLocks = std::vector<Disk::Lock>;

// Keeps every other arcsmith from writing in these folders, or in one above or below them. The
// locks leave no file, and end with the process. Where folders cannot be locked, we do without.
Result<FolderLocks> lock_folders(Disk& disk, const std::vector<Layer>& layers,
                                 std::chrono::milliseconds patience = {});

}  // namespace arcsmith
