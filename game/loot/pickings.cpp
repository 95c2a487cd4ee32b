#include "game/loot/pickings.hpp"

#include <algorithm>

#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

CountsAs counts_inside(const LootItem& item, const LootItem& holder) {
  if (!can_be_emptied(holder) || is_kept(item.kept, kKeptByChests)) return CountsAs::nothing;
  return holder.carried ? CountsAs::drop : CountsAs::content;
}

}  // namespace

void sort_out(std::span<LootItem> items, Kept holder_keeps) {
  for (LootItem& item : items) {
    while (item.holder != kNoId && items[item.holder].vanishes)
      item.holder = items[item.holder].holder;
    if (item.vanishes) {
      item.counts_as = CountsAs::nothing;
    } else if (item.holder != kNoId) {
      item.counts_as = counts_inside(item, items[item.holder]);
    } else {
      item.counts_as = is_kept(item.kept, holder_keeps) ? CountsAs::ability : CountsAs::drop;
    }
  }
}

int64_t built_in_worth(const LootTables& tables, const LootItem& item) {
  if (item.carried || !can_be_emptied(item)) return 0;
  const int64_t given = item.artifact != kNoId ? tables.artifacts[item.artifact].built_in_worth : 0;
  return std::min(tables.archetypes[item.archetype].built_in_worth + given, kMostWorth);
}

bool can_be_emptied(const LootItem& item) {
  const bool is_chest =
      item.stats.type == object_type::kTreasure || item.stats.type == object_type::kContainer;
  return item.is_loot() ||
         (item.counts_as == CountsAs::ability && item.kept == Kept::no_pick && is_chest);
}

}  // namespace arcsmith
