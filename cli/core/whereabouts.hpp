#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// The content that a command without -C opens, and where in it the command was typed.
struct Whereabouts {
  std::string top = ".";  // From the current folder: "." or "../..".
  std::string top_in_full;
  std::string subfolder;  // The current folder, from the top. Empty at the top.
  SnapshotPtr content;    // What `layer()` holds, if that had to be read to choose the top.
  SnapshotPtr left_out;   // The content around, if the current folder is opened without it.
  // These are from the current folder too.
  std::vector<std::string> upper_layers;  // Those of a project that lie over `top`.
  std::vector<std::string> maps;
  // If the current folder is inside an upper layer or a folder of maps: that layer, and the path
  // from its top.
  std::optional<Origin> part;
  bool covers_all_maps = false;  // As --maps has named them.

  Layer layer() const { return {.root = top, .seen_from = subfolder}; }
  // Whether a file is in or below the current folder. Those of --maps all are.
  bool covers(const Origin& origin) const;
  // A path that was typed in the current folder, from the top.
  std::string from_top(std::string_view typed) const;

  std::string path_from_here(const Origin& origin) const;
};

// Without a project or content around it, the current folder is the top. Only a project file that
// cannot be read is an error.
Result<Whereabouts> find_whereabouts(Disk& disk, const std::string& current_folder = ".");

// Whether a record of the subfolder loses to one elsewhere, which its name would then mean.
bool is_overridden_from_outside(const Snapshot& content, const Whereabouts& here);

}  // namespace arcsmith
