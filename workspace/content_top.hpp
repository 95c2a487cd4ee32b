#pragma once

#include <optional>
#include <string>

#include "platform/disk.hpp"

namespace arcsmith {

// Whether the folder has one of the files that the game keeps at the top of its content.
bool has_file_of_a_top(Disk& disk, const std::string& folder);

// Judges by a few of the nearest folders, so it is quick in a home folder too.
bool holds_mostly_content(Disk& disk, const std::string& top);

// The top of the content that `folder`, a resolved path, is only a part of: the nearest folder
// above it that passes both tests above. The search ends at the top of a git repository and at a
// folder that the server skips.
std::optional<std::string> top_above(Disk& disk, const std::string& folder);

}  // namespace arcsmith
