#pragma once

#include <string>

#include "platform/disk.hpp"

namespace arcsmith {

// Writes the samples, which are built into the program, into a folder that is new or empty.
Result<> copy_samples(Disk& disk, const std::string& folder);

}  // namespace arcsmith
