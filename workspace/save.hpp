#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/change.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

struct SaveOutcome {
  struct Failure {
    enum class Cause : uint8_t { write_protected, changed_outside, locked, disk_error };
    Cause cause = Cause::disk_error;
    Origin origin;
    std::string message;  // Names the file.
    FilePtr theirs;       // What the disk has, if it was changed outside.
  };
  FileDeltas written;
  std::vector<Failure> failures;
  // False if the save was given up before the first rename, and nothing of it is left on disk.
  bool touched_the_tree = false;
};

struct SaveOptions {
  std::function<void(float fraction)> on_progress;
  // For new bytes that are nowhere else: if only some files get into place, the temporaries of the
  // others stay, and the failures name them.
  bool leaves_unplaced = false;
  // Whether the caller has locked the folders already, as it must before it reads what it edits.
  bool has_locks = false;
};

// Makes the disk go from the `before` to the `after` of each delta. Every file ends up wholly old
// or wholly new. If anything is wrong before the first rename, no file is touched. So that an
// interrupted save can be finished, write a RecoveryFile first.
SaveOutcome save_files(Disk& disk, const Snapshot& tree, const FileDeltas& deltas,
                       const SaveOptions& options = {});
// The outcome of a save whose folders cannot be locked. `deltas` must not be empty.
SaveOutcome locked_out(const FileDeltas& deltas, const Error& error);

// The file as the disk has it now, or null if there is none. It is `known` if the bytes are equal.
Result<FilePtr> read_again(Disk& disk, const Snapshot& tree, const Origin& origin, Format format,
                           const FilePtr& known = nullptr);

// What a save replaces or deletes. Writing goes to the file behind a link, so that the link
// survives.
Result<std::string> target_of_save(Disk& disk, const std::string& path, bool deletes);
// The server skips dot files, and the fixed name locks out a second arcsmith.
std::string temporary_for(std::string_view target);

// Finds absolute paths in the folders of a tree, which may have been opened by other names.
class OriginFinder {
 public:
  OriginFinder(Disk& disk, const Snapshot& tree);

  // In the innermost folder that has it.
  std::optional<Origin> find(const std::string& path) const;

 private:
  std::vector<std::string> prefixes_;
};

}  // namespace arcsmith
