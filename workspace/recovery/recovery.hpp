#pragma once

#include <vector>

#include "recovery_file.hpp"

namespace arcsmith {

// What is left to do of some unsaved work, as the disk is now.
struct Recovery {
  FileDeltas files;  // From the disk to the recovered, in load order. Images have their bytes.
  std::vector<Origin> conflicts;  // Those among them that another program has changed since.
  size_t done = 0;                // Files that are on disk as they should be.

  bool is_conflict(const Origin& origin) const;
};

// The folders that were open, without their files.
SnapshotPtr folders_of(const UnsavedWork& work);

// Whether any of the files is in one of the tree's folders.
bool concerns(Disk& disk, const UnsavedWork& work, const Snapshot& tree);

// The origins are those of `tree`, in whose writable folders all the files must be.
Result<Recovery> plan_recovery(Disk& disk, const UnsavedWork& work, const Snapshot& tree);

// Takes the orphan over, removes the temporaries of its save and syncs what that has written. Once
// its work is safe elsewhere, or not wanted, remove the file.
Result<RecoveryFile> claim_orphan(Disk& disk, const Orphan& orphan);
Result<> discard_orphan(Disk& disk, const Orphan& orphan);

}  // namespace arcsmith
