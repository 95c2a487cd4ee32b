#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/progress.hpp"
#include "platform/disk.hpp"
#include "workspace/change.hpp"
#include "workspace/folder_reader.hpp"

namespace arcsmith {

// Notices what other programs do to the open folders. It compares stamps, and reads only the files
// whose stamp has changed.
class Scanner {
 public:
  struct Found {
    FileDeltas files;  // From what was last seen to what the disk has. Images have their bytes.
    // Set if there are now other files that are misnamed or cannot be read; it lists them.
    SnapshotPtr reloaded;
    bool has_maps = true;  // False while they are to come.

    bool empty() const { return files.empty() && !reloaded; }
  };

  using Stamps = std::unordered_map<std::string, Disk::Stamp>;  // By path inside a layer.

  // The files of the layers of maps, when they are loaded after the rest.
  struct Maps {
    std::vector<Layer> layers;
    LoadedFiles loaded;
    std::vector<Stamps> stamps;  // From before they were read, so that none has to be read twice.

    SnapshotPtr added_to(const Snapshot& tree) const;
  };
  enum class MapsAre : uint8_t { loaded, to_come };

  Scanner(Disk& disk, SnapshotPtr loaded, MapsAre maps = MapsAre::loaded);

  // On any thread. A folder that cannot be opened is among what is unreadable.
  static Maps load_maps(Disk& disk, std::vector<Layer> layers, Progress& progress);
  // Maps that are to come are not scanned until this is called.
  void add_maps(Maps maps);

  Found scan();
  // Tells the scanner that the disk has the `after` of each delta, so that it does not report them.
  void note_on_disk(const FileDeltas& deltas);

 private:
  bool is_watched(int layer) const;
  // The paths that have come, gone or got another stamp.
  std::vector<Origin> take_suspects();
  // All that may have changed between loading and the first stamps, but for images.
  std::vector<Origin> everything() const;
  // False if only the loader can tell what the path means.
  bool examine(const Origin& origin, FileDeltas& changed);
  bool examine_new_map(const Origin& origin, FileDeltas& changed);
  Result<SnapshotPtr> with_layers_read_again(const std::set<int>& numbers) const;
  void reload(const std::set<int>& layers, Found& found);

  Disk& disk_;
  SnapshotPtr seen_;
  MapsAre maps_;
  bool has_late_maps_;
  std::vector<Stamps> stamps_;  // By layer.

  // A second write in the same tick of the clock leaves the stamp as it is, so each changed file is
  // compared once more. Before the first scan there is no list.
  std::optional<std::vector<Origin>> to_compare_again_;
};

}  // namespace arcsmith
