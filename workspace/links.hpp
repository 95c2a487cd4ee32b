#pragma once

#include <vector>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"

// Through symbolic links, one file can have several paths. The game takes each for a file of its
// own.
namespace arcsmith {

// Whether the file itself is a link, as opposed to a folder above it.
bool is_symbolic_link(const Snapshot& tree, const File& file);

// The other files of the snapshot that are the same one on disk.
std::vector<FilePtr> twins_of(const Snapshot& tree, const File& file);

// Refuses to remove a file if that takes away a twin which is meant to stay.
Result<> check_links_hold(const Snapshot& tree, const std::vector<FilePtr>& removed);

}  // namespace arcsmith
