#pragma once

#include "workspace/snapshot.hpp"

namespace arcsmith {

// That of its header. Without one, what the server works out from its monsters and generators.
int64_t difficulty_of(const Snapshot& tree, const File& map);
// The latter, whatever the header says: 1 to 25.
int64_t computed_difficulty(const Snapshot& tree, const File& map);

}  // namespace arcsmith
