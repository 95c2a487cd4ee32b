#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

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
