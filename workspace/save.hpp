#pragma once

#include <string>
#include <vector>

#include "change.hpp"
#include "disk.hpp"

namespace arcsmith {

struct SaveOutcome {
  struct Failure {
    enum class Cause : uint8_t { write_protected, changed_outside, locked, disk_error };
    Cause cause = Cause::disk_error;
    Origin origin;
    std::string message;  // Names the file.
  };
  FileDeltas written;
  std::vector<Failure> failures;
};

// Makes the disk go from the `before` to the `after` of each delta. Every file ends up wholly old
// or wholly new. If anything is wrong before the first rename, no file is touched.
SaveOutcome save_files(Disk& disk, const Snapshot& tree, const FileDeltas& deltas);

// From the file as we last saw it to what the disk has now.
Result<FileDelta> reread_file(Disk& disk, const Snapshot& tree, const FileDelta& unsaved);

}  // namespace arcsmith
