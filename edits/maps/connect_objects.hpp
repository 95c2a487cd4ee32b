#pragma once

#include <cstdint>
#include <optional>

#include "workspace/change.hpp"

namespace arcsmith {

// The group on the object's last `connected` line.
std::optional<int64_t> group_of_object(Record object);
// Whether it sends or takes signals, or is in a group already.
bool can_be_connected(const Snapshot& tree, Record object);
// Puts two objects of one map into a group: that of the first, else that of the second, else a new
// one.
Result<Change> connect_objects(const Snapshot& tree, Record first, Record second);

}  // namespace arcsmith
