#include "game/loot/loot_tables.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "formats/splices/trs_indentation.hpp"

namespace arcsmith {
namespace {

CountsAs counts_inside(const LootItem& item, const LootItem& holder) {
  if (!can_be_emptied(holder) || is_kept(item.kept, kKeptByChests)) return CountsAs::nothing;
  return holder.carried ? CountsAs::drop : CountsAs::content;
}

bool can_draw_bad_artifact(const LootTables& tables, const LootArchetype& archetype) {
  for (size_t place = 0; place < archetype.allowed.size(); ++place) {
    const size_t id = tables.artifact_groups[archetype.artifacts].first + place;
    if (archetype.allowed[place] && tables.artifacts[id].stats.is_bad()) return true;
  }
  return false;
}

}  // namespace

std::vector<int> LootTables::lists_reached_by(const LootPlan& plan) const {
  std::vector<int> starts;
  for (const LootPlan& holder : plan.holders()) {
    for (const LootPlan* part : holder.parts()) starts.push_back(part->list);
  }
  return lists_reached_from_any(starts);
}

std::vector<int> LootTables::lists_reached_from_any(const std::vector<int>& starts) const {
  std::vector<int> reached;
  std::unordered_map<int, int> fewest_tries;
  std::vector<std::pair<int, int>> visits;  // Lists, each with the tries that lead there.
  const auto visit = [&](int list, int tries) {
    const auto [fewest, is_new] = fewest_tries.try_emplace(list, tries);
    if (is_new) reached.push_back(list);
    if (!is_new && tries >= fewest->second) return;
    fewest->second = tries;
    visits.emplace_back(list, tries);
  };
  for (const int list : starts) visit(list, 1);
  for (size_t next = 0; next != visits.size();) {
    const auto [list, tries] = visits[next++];
    if (tries >= kMostTries) continue;
    for (const auto [inner, fills_an_item] : lists[list].inner_lists)
      visit(inner, fills_an_item ? 1 : tries + 1);
  }
  return reached;
}

std::vector<const LootPlan*> LootPlan::parts() const {
  std::vector<const LootPlan*> all;
  if (list != kNoId) all.push_back(this);
  for (const LootPlan& filling : fillings) all.push_back(&filling);
  return all;
}

bool LootPlan::holds_directly(const LootPlan& part) const {
  return part.filled == kNoId ||
         (carried[part.filled].vanishes && carried[part.filled].holder == kNoId);
}

std::optional<RollOptions> LootPlan::row_options(const LootPlan& part) const {
  RollOptions result = part.options;
  result.keeps = options.keeps;
  if (holds_directly(part)) return result;
  const LootItem& item = carried[part.filled];
  if (!can_be_emptied(item.vanishes ? carried[item.holder] : item)) return std::nullopt;
  result.keeps = kKeptByChests;
  return result;
}

Fate fate_of(const LootTables& tables, const LootEntry& entry, const RollOptions& options) {
  if (entry.gives == LootEntry::Gives::refusal) return Fate::always_refused;
  if (entry.gives != LootEntry::Gives::item) return Fate::accepted;
  const LootArchetype& archetype = tables.archetypes[entry.target];
  const ItemStats& stats = archetype.item.stats;
  if (options.visible_only && stats.is(ItemFlag::invisible)) return Fate::always_refused;
  if (options.only_good) {
    const bool is_named = entry.artifact != kNoId;
    if (stats.is_bad() || (is_named && tables.artifacts[entry.artifact].stats.is_bad()))
      return Fate::always_refused;
    if (!is_named && !options.minimal && can_draw_bad_artifact(tables, archetype))
      return Fate::sometimes_refused;
  }
  return options.on_floor && stats.type == object_type::kSpell ? Fate::lost : Fate::accepted;
}

Span entry_span(Record entry) {
  const std::vector<Line>& lines = entry.entry().lines;
  if (const Line* line = target_line(*entry.file, entry.entry())) return line->whole;
  return lines.empty() ? entry.entry().opening : lines.front().whole;
}

std::string line_place(const Snapshot& tree, const File& file, Span span) {
  return fmt::format("{}:{}", tree.shown_path(file.origin()), file.line_number(span));
}

std::string entry_place(const Snapshot& tree, Record entry) {
  return line_place(tree, *entry.file, entry_span(entry));
}

[[gnu::noinline]] void sort_out(std::span<LootItem> items, Kept holder_keeps, size_t first) {
  for (LootItem& item : items.subspan(first)) {
    while (item.holder != kNoId && items[item.holder].vanishes)
      item.holder = items[item.holder].holder;
    if (item.is_fixed) item.stats.value = 0;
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
  const bool is_chest = case_kind_of_type(item.stats.type) == CaseKind::chest;
  return item.is_loot() ||
         (item.counts_as == CountsAs::ability && item.kept == Kept::no_pick && is_chest);
}

}  // namespace arcsmith
