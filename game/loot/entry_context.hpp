#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"
#include "world/lists/treasure_entry.hpp"

// An entry among the others of its list. Each `entry.index` must be the index of a treasure entry.
namespace arcsmith {

Record list_of_entry(Record entry);
// Whether it is one of the entries among which its list picks, so that its chance is a weight.
bool is_picked_by_weight(Record entry);

// The entry's counterpart in another snapshot: if it is the nth of its list to name its archetype
// or list, the nth such entry in the list of the same name.
Record same_entry_in(const Snapshot& other, Record entry);

// What must happen for one entering of its list to take the entry: each hit or miss that leads to
// its branch, and last its own. It leaves out gates and refusals.
std::vector<double> entry_factors(Record entry);

// The weight that brings an entry of a list that picks one closest to this share of the picks.
int weight_for_share(Record entry, double share);

// A key means one thing on an entry that names an item, and another on one that names a list.
struct EntryKeyMeaning {
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

// The keys that do something on the entry, but for its chance and what it names.
std::span<const EntryKeyMeaning> meanings_of_keys(const EntryValues& entry);
// For `weighted`, see `is_picked_by_weight`.
std::string_view help_on_entry_key(const EntryValues& entry, bool weighted, std::string_view key);

}  // namespace arcsmith
