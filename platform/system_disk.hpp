#pragma once

#include <memory>

#include "platform/disk.hpp"

namespace arcsmith {

// The real file system.
std::unique_ptr<Disk> make_system_disk();

}  // namespace arcsmith
