#pragma once

#include <vector>

#include "workspace/snapshot.hpp"

// An entry among the others of its list. Each `entry.index` is that of an entry.
namespace arcsmith {

Record list_of_entry(Record entry);

// The entry that stands for the same thing in another state of the content: in the list of the
// same name, the one that is as many times the first to name its archetype or list.
Record same_entry_in(const Snapshot& other, Record entry);

// What must happen for one entering of its list to take the entry: each hit or miss that leads to
// its branch, and last its own. It leaves out gates and refusals.
std::vector<double> entry_factors(Record entry);

// The weight that brings an entry of a list that picks one closest to this share of the picks.
int weight_for_share(Record entry, double share);

}  // namespace arcsmith
