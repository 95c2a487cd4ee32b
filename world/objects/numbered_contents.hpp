#pragma once

#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// What a record holds, in the order of its file. Commands count these from 1.

// With those in branches.
std::vector<Record> numbered_entries(Record list);
// With the items of items.
std::vector<Record> numbered_items(Record holder);

}  // namespace arcsmith
