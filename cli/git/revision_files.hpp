#pragma once

#include <map>
#include <string>

#include "base/result.hpp"
#include "platform/disk.hpp"

namespace arcsmith {

using RevisionFiles = std::map<std::string, std::string, std::less<>>;  // Their bytes, by path.

// The tree that a revision names in the repository around `folder`. It fails on a folder that git
// ignores, as no revision says what was in it.
Result<std::string> tree_of_revision(const std::string& folder, const std::string& revision);

struct RevisionQuestion {
  std::string revision;
  bool only_text = false;
};

// Adds what `folder` held in `tree`, under `root`. Submodules are read at the commits that the tree
// records. A link out of the repository leads to the same revision of another, or else to the disk.
Result<> read_revision(Disk& disk, const RevisionQuestion& question, const std::string& folder,
                       const std::string& tree, const std::string& root, RevisionFiles& files);

}  // namespace arcsmith
