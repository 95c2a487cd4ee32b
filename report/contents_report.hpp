#pragma once

#include "report/words/table.hpp"
#include "workspace/snapshot.hpp"

// What a record holds, numbered from 1 in the order of its file.
namespace arcsmith {

Table entries_table(const Snapshot& tree, Record list);

Table inventory_table(const Snapshot& tree, Record holder);

Table allowed_table(Record artifact);

}  // namespace arcsmith
