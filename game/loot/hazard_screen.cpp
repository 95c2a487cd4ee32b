#include <algorithm>
#include <utility>

#include "game/loot/finisher.hpp"
#include "game/loot/loot_hazards.hpp"

namespace arcsmith {
namespace {

// Items that nest this deep may be nesting without end.
constexpr int kSuspectNesting = 8;

// From which difficulty the list that the entry names is rolled at `inner` or above.
int outer_difficulty(const LootEntry& entry, int inner) {
  if (inner == kFromAnyDifficulty || inner == kFromNoDifficulty) return inner;
  if (entry.values.list_magic_value == 0) return inner - entry.values.list_magic_adjustment;
  return entry.values.list_magic_value >= inner ? kFromAnyDifficulty : kFromNoDifficulty;
}

int gives_spell_from(const LootTables& tables, const LootList& list, int depth);

int entry_gives_spell_from(const LootTables& tables, const LootEntry& entry, int depth) {
  if (entry.gives == LootEntry::Gives::list)
    return outer_difficulty(entry, gives_spell_from(tables, tables.lists[entry.target], depth + 1));
  if (entry.gives != LootEntry::Gives::item) return kFromNoDifficulty;
  const ItemStats& stats = tables.archetypes[entry.target].item.stats;
  return stats.type == object_type::kSpell && !stats.is_bad() ? kFromAnyDifficulty
                                                              : kFromNoDifficulty;
}

// A difficulty from which the list surely gives a spell. It knows only the usual shapes of lists.
int gives_spell_from(const LootTables& tables, const LootList& list, int depth) {
  constexpr int kMostDepth = 4;
  if (depth > kMostDepth || list.chain.empty()) return kFromNoDifficulty;
  const auto entries = tables.entries_of(list.chain);
  const auto gate_of = [](const LootEntry& entry) {
    return entry.gives == LootEntry::Gives::list ? entry.values.magic : kFromAnyDifficulty;
  };
  if (list.picks.empty()) {
    if (entries.front().values.chance < 100) return kFromNoDifficulty;
    return std::max(gate_of(entries.front()),
                    entry_gives_spell_from(tables, entries.front(), depth));
  }
  int from = kFromAnyDifficulty;
  for (const LootEntry& entry : entries) {
    if (entry.values.chance > 0 && from != kFromNoDifficulty)
      from = std::max({from, gate_of(entry), entry_gives_spell_from(tables, entry, depth)});
  }
  return from;
}

}  // namespace

HazardScreen::Start HazardScreen::start_of(const LootTables& tables, const LootList& list) {
  Start start;
  for (const LootEntry& entry : tables.entries_of(list.with_branches)) {
    start.own.steps += 1 + entry.dice_steps();
    const int contents = tables.contents_of(entry);
    if (contents != kNoId || entry.gives == LootEntry::Gives::list) start.leads.push_back(&entry);
    if (!crashes_when_empty(tables, entry, 1)) continue;
    start.own.has_rod = true;
    start.own.rods_safe_from =
        std::max(start.own.rods_safe_from,
                 contents == kNoId ? kFromNoDifficulty
                                   : gives_spell_from(tables, tables.lists[contents], 0));
  }
  return start;
}

HazardScreen::Bounds HazardScreen::next_bounds(const LootTables& tables, const LootList& list,
                                               const Start& start) const {
  Bounds now = start.own;
  double deepest = 0;
  for (const LootEntry* entry : start.leads) {
    const bool is_list = entry->gives == LootEntry::Gives::list;
    const Bounds& below = bounds_[is_list ? entry->target : tables.contents_of(*entry)];
    now.steps = list.picks.empty() ? now.steps + below.steps
                                   : std::max(now.steps, start.own.steps + below.steps);
    if (is_list) deepest = std::max(deepest, below.steps);
    now.widest = std::max(now.widest, is_list ? below.widest : start.own.steps + below.steps);
    now.nesting = std::clamp(below.nesting + (is_list ? 0 : 1), now.nesting, kSuspectNesting);
    now.has_rod = now.has_rod || below.has_rod;
    const int safe_from =
        is_list ? outer_difficulty(*entry, below.rods_safe_from) : below.rods_safe_from;
    if (!is_list || safe_from > entry->values.magic)
      now.rods_safe_from = std::max(now.rods_safe_from, safe_from);
  }
  now.widest = std::min(std::max(now.widest, now.steps - deepest), kMostStepsPerRoll + 1.0);
  // However long a chain of lists is, the tries end it.
  now.steps = std::min({now.steps, kMostTries * now.widest, kMostStepsPerRoll + 1.0});
  return now;
}

void HazardScreen::update(const LootTables& tables) {
  const size_t first = bounds_.size();
  bounds_.resize(tables.lists.size());
  std::vector<Start> starts;
  for (size_t id = first; id < bounds_.size(); ++id)
    starts.push_back(start_of(tables, tables.lists[id]));
  // Each round looks at least one list deeper, and the server goes no deeper than its tries.
  for (int round = 0, changed = 1; round < kMostTries && std::exchange(changed, 0) > 0; ++round) {
    for (size_t id = bounds_.size(); id-- > first;) {
      const Bounds now = next_bounds(tables, tables.lists[id], starts[id - first]);
      changed += std::exchange(bounds_[id], now) == now ? 0 : 1;
    }
  }
}

bool HazardScreen::suspects(const LootPlan& plan) const {
  const Bounds& bounds = bounds_[plan.list];
  return plan.times > 0 &&
         (plan.difficulty < bounds.rods_safe_from ||
          (bounds.has_rod && plan.options.visible_only) || bounds.nesting >= kSuspectNesting ||
          bounds.steps * plan.times > kMostStepsPerRoll);
}

}  // namespace arcsmith
