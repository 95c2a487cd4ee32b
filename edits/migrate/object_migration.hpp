#pragma once

#include "workspace/change.hpp"

namespace arcsmith {

// Every conversion, on one object with its parts and inventory. The change is empty if that is up
// to date. For an object of a map, the caller holds the excerpt.
Result<Change> migrate_object(const SnapshotPtr& tree, Record object);

}  // namespace arcsmith
