#pragma once

#include <cstdint>

#include "object_values.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// The object's "carrying" once the server has put its inventory in. `values` are from before that.
int64_t carrying_of(const Snapshot& tree, Record object, const ObjectValues& values);

}  // namespace arcsmith
