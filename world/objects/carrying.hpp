#pragma once

#include <cstdint>

#include "workspace/snapshot.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// The object's "carrying" once the server has put its inventory in. `values` are from before that.
int64_t carrying_of(const Snapshot& tree, Record object, const ObjectValues& values);

}  // namespace arcsmith
