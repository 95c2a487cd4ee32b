#pragma once

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The difficulty in the map's header or, failing that, what the server works out from its monsters
// and generators.
int64_t difficulty_of(const Snapshot& tree, const File& map);
// The difficulty that the server works out, whatever the header says: 1 to 25.
int64_t computed_difficulty(const Snapshot& tree, const File& map);

}  // namespace arcsmith
