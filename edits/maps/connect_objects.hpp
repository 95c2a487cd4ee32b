#pragma once

#include <cstdint>
#include <optional>

#include "workspace/change.hpp"

namespace arcsmith {

// The group on the object's last `connected` line.
std::optional<int64_t> group_of_object(Record object);
// Whether it lies on a tile, and sends or takes signals or is in a group already.
bool can_be_connected(const Snapshot& tree, Record object);

// The object, or else an item in it, that `connect_objects` would join to `first`. Or nothing.
Record connectable_within(const Snapshot& tree, Record first, Record object);

// Puts two objects of one map into a group, or gives a lock and a key one code. That is the group
// or the code of the first, else that of the second, else a new one.
Result<Change> connect_objects(const Snapshot& tree, Record first, Record second);

}  // namespace arcsmith
