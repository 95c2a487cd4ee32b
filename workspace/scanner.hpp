#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// Notices what other programs do to the open folders. It compares stamps, and reads only the files
// whose stamp has changed.
class Scanner {
 public:
  struct Found {
    FileDeltas files;  // From what was last seen to what the disk has. Images have their bytes.
    // Set if there are now other files that are misnamed or cannot be read; it lists them.
    SnapshotPtr reloaded;

    bool empty() const { return files.empty() && !reloaded; }
  };

  Scanner(Disk& disk, SnapshotPtr loaded);

  Found scan();
  // The caller knows that the disk has the `after` of each delta, so those are no news.
  void note_on_disk(const FileDeltas& deltas);

 private:
  using Stamps = std::unordered_map<std::string, Disk::Stamp>;  // By path inside a layer.

  // The paths that have come, gone or got another stamp.
  std::vector<Origin> take_suspects();
  // All that may have changed between loading and the first stamps, but for images.
  std::vector<Origin> everything() const;
  // False if only the loader can tell what the path means.
  bool examine(const Origin& origin, FileDeltas& changed);
  void reload(Found& found);

  Disk& disk_;
  SnapshotPtr seen_;
  std::vector<Stamps> stamps_;  // By layer.

  // A second write in the same tick of the clock leaves the stamp as it is, so each changed file is
  // compared once more. Before the first scan there is no list.
  std::optional<std::vector<Origin>> to_compare_again_;
};

}  // namespace arcsmith
