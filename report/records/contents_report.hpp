#pragma once

#include <vector>

#include "snapshot.hpp"
#include "table.hpp"

// What a record holds, numbered from 1 in the order of its file.
namespace arcsmith {

// With those in branches.
std::vector<Record> numbered_entries(Record list);
Table entries_table(const Snapshot& tree, Record list);

// With the items of items.
std::vector<Record> numbered_items(Record holder);
Table inventory_table(const Snapshot& tree, Record holder);

Table allowed_table(Record artifact);

}  // namespace arcsmith
