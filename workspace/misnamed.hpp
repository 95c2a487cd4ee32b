#pragma once

#include <string>
#include <vector>

#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Those of `paths`, which are inside `root`, that nearly have the name of a content file and do
// hold such content. One that stands beside a file of the right name is taken for a backup.
std::vector<MisnamedFile> find_misnamed_files(Disk& disk, const std::string& root,
                                              const std::vector<std::string>& paths);

}  // namespace arcsmith
