#pragma once

#include <string>

#include "platform/disk.hpp"

namespace arcsmith {

// Helpers for the files that arcsmith keeps for itself: settings and recovery files.

inline constexpr uint32_t kForTheUserAlone = 0600;

// Both treat a path that cannot be examined as missing.
Disk::Is what_is_at(Disk& disk, const std::string& path);
bool exists_on_disk(Disk& disk, const std::string& path);

// Renames a file of ours that we cannot use to PATH.old, or .old2 and so on, so that nothing is
// lost. It returns a sentence that says where the file is now, or why it could not be renamed.
std::string set_file_aside(Disk& disk, const std::string& path);

// Puts the bytes in place through PATH.new, so that the file is wholly old or wholly new.
Result<> replace_own_file(Disk& disk, const std::string& path, const Disk::Pieces& pieces);

}  // namespace arcsmith
