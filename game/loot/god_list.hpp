#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"
#include "world/lists/treasure_entry.hpp"

// A god's list is not rolled. When a prayer is answered, the server goes down the top chain,
// considers each entry by its chance, and stops at the first that does something.
namespace arcsmith {

// The name of each list that belongs to a god, and the god's archetype.
using GodsByList = std::map<std::string, std::string, std::less<>>;
GodsByList gods_by_list(const Snapshot& tree);

struct GodEntry {
  enum class Does : uint8_t {
    roll_list,
    miracle,  // An invisible book, which acts by its name.
    teach_spell,
    give_item,
    give_on_conversion,
    nothing,
  };

  Does does = Does::nothing;
  std::string name;   // Of the list, or the item's as players see it.
  int64_t level = 0;  // Of a spell.
  bool stops = true;  // Whether the walk ends once it has done something.
  EntryValues values;
  Record record;
};

// What an entry of the top chain does in a god's list.
GodEntry read_god_entry(const Snapshot& tree, Record entry);
std::vector<GodEntry> god_entries(const Snapshot& tree, Record list);

}  // namespace arcsmith
