#pragma once

#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/change.hpp"
#include "workspace/recovery/recovery_format.hpp"

namespace arcsmith {

// What to keep of the edits. `disputed` are the files that are in conflict, in load order.
Result<UnsavedWork> work_to_keep(Disk& disk, const Snapshot& tree, const FileDeltas& unsaved,
                                 std::string label, const std::vector<Origin>& disputed = {});

// A recovery file whose process has ended.
struct Orphan {
  int number = 0;
  std::string path;
  int64_t time = 0;  // Of its last write, in seconds since 1970.
  UnsavedWork work;
};

struct Orphans {
  std::vector<Orphan> found;          // By number.
  std::vector<std::string> troubles;  // Sentences about files that could not be used.
};

// A damaged file is set aside on the way.
Orphans find_orphans(Disk& disk, const std::string& state_folder);

// NUMBER.recovery in the state folder. NUMBER.lock is locked for as long as this object has work in
// it, so whatever ends the process leaves an orphan.
class RecoveryFile {
 public:
  // Without a state folder it keeps nothing.
  RecoveryFile(Disk& disk, std::string state_folder);
  // Takes an orphan over, unless another process has been quicker.
  static Result<RecoveryFile> adopt(Disk& disk, const Orphan& orphan);

  // Replaces the file atomically, and syncs it.
  Result<> write(const UnsavedWork& work);
  Result<> remove();
  // Renames the file instead of removing it, and returns a sentence that says where it is now.
  Result<std::string> set_aside();
  // 0 while there is no file.
  int number() const { return lock_ ? number_ : 0; }

 private:
  Result<> take_free_number();

  Disk* disk_;
  std::string folder_;
  int number_ = 0;
  Disk::Lock lock_;
};

}  // namespace arcsmith
