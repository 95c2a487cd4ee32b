#pragma once

#include <cstdint>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// How many objects of writable files have a legacy flag; 0 if all those flags never had an effect,
// or the content is of another game.
int64_t count_objects_with_legacy_movement(const Snapshot& tree);

}  // namespace arcsmith
