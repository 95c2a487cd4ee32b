#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "snapshot.hpp"
#include "treasure_entry.hpp"

// Lists and the facts that they need, as flat arrays with integer ids. Both the roll and the exact
// odds read them. They point into the snapshot that they were compiled from.
namespace arcsmith {

inline constexpr int kNoId = -1;
// Nothing drops once a roll's counter of lists entered, picks and refusals has reached this.
inline constexpr int kMostTries = 100;

// A run of LootTables::entries.
struct LootChain {
  int first = 0;
  int end = 0;

  bool empty() const { return first == end; }
};

struct LootEntry {
  enum class Gives : uint8_t {
    item,
    list,
    nothing,  // "list NONE"
    refusal,  // It can never make an item, and uses up the roll's tries on trying.
  };

  Gives gives = Gives::nothing;
  int target = kNoId;  // An archetype or a list.
  DropCount count;
  LootChain yes;
  LootChain no;
  EntryValues values;
  Record record;
};

struct LootList {
  LootChain chain;
  std::vector<int> picks;  // For a list that picks one: each entry, as often as its weight says.
  std::string_view name;
  Record record;
};

struct LootArchetype {
  int type = 0;
  int64_t nrof = 0;
  std::string_view name;
  Record record;
};

struct LootTables {
  std::vector<LootList> lists;
  std::vector<LootEntry> entries;
  std::vector<LootArchetype> archetypes;

  std::span<const LootEntry> entries_of(LootChain chain) const {
    return std::span(entries).subspan(chain.first, chain.end - chain.first);
  }
};

struct RollOptions {
  bool only_good = false;
  bool on_floor = false;
  bool in_shop = false;
};

// How one case is rolled.
struct LootPlan {
  int list = kNoId;
  int times = 1;
  int difficulty = 0;
  RollOptions options;
  uint64_t seed = 0;  // Differs from case to case, so that their errors are independent.
};

// "monster/orc.trs:12", the first line of an entry.
std::string entry_place(const Snapshot& tree, Record entry);
Span entry_span(Record entry);

}  // namespace arcsmith
