#pragma once

#include <vector>

#include "workspace/recovery/recovery_file.hpp"

namespace arcsmith {

// What is left to do of some unsaved work, as the disk is now.
struct Recovery {
  FileDeltas files;  // From the disk to the recovered, in load order. Images have their bytes.
  std::vector<Origin> conflicts;  // Those among them that another program has changed since.
  size_t done = 0;                // Files that are on disk as they should be.
  std::vector<FilePtr> written;   // The `done` files, except the deleted ones.

  bool is_conflict(const Origin& origin) const;
  // Whether taking the other version of the conflicts would keep only a part of the work.
  bool is_split_by_conflicts() const { return !conflicts.empty() && files.size() + done > 1; }
  bool is_half_done() const { return done > 0 && !files.empty(); }
};

// The folders that were open, without their files.
SnapshotPtr folders_of(const UnsavedWork& work);

// Whether any of the files is in one of the tree's folders.
bool concerns(Disk& disk, const UnsavedWork& work, const Snapshot& tree);

// The origins are those of `tree`, in whose writable folders all the files must be.
Result<Recovery> plan_recovery(Disk& disk, const UnsavedWork& work, const Snapshot& tree);

// Takes the orphan over, removes the temporaries of its save and syncs what that has written. Once
// its work is safe elsewhere, or not wanted, retire the file.
Result<RecoveryFile> claim_orphan(Disk& disk, const Orphan& orphan);

// How much of what was left to do is safe elsewhere: on disk, or in another recovery file.
enum class Rescued : uint8_t { nothing, all_but_conflicts, all };
// Removes the recovery file, or sets it aside if any of its work may be lost, and then says where
// it is. An interrupted save may hold the only copy of text that it moved between files, and later
// edits can hide that the save was interrupted.
Result<std::string> retire_recovery(RecoveryFile& file, const Result<Recovery>& plan,
                                    Rescued rescued);
// The same for the editor's own file, once `tree` no longer has all that a save which stopped
// halfway was to write. That save is then forgotten.
Result<> retire_if_given_up(RecoveryFile& file, FileDeltas& whole_save, const Snapshot& tree);
Result<std::string> discard_orphan(Disk& disk, const Orphan& orphan);

}  // namespace arcsmith
