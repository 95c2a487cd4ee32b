#pragma once

#include "change.hpp"

namespace arcsmith {

// The change, with what it does to records of a locked layer done to copies in the top one.
Result<Change> into_top_layer(const SnapshotPtr& tree, const Change& change);

}  // namespace arcsmith
