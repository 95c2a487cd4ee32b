#pragma once

#include <algorithm>
#include <span>

#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Sets `counts_as` of each item of a roll. A holder comes before what it holds.
void sort_out(std::span<LootItem> items, Kept holder_keeps);

// What an object is worth to a player: its value times its count, and nothing if it is a spell or
// invisible.
inline int64_t worth_of(const ItemStats& item) {
  if (item.type == object_type::kSpell || item.is(ItemFlag::invisible)) return 0;
  return std::clamp<int64_t>(item.value * item.count(), 0, kMostWorth);
}

// Whether a player who finds the item can get at what it holds.
bool can_be_emptied(const LootItem& item);

// Of the loot that a rolled item has from the inventories of its archetype and its artifact.
int64_t built_in_worth(const LootTables& tables, const LootItem& item);

}  // namespace arcsmith
