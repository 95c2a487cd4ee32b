#include "search/row_loot.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "game/loot/loot_compiler.hpp"
#include "search/query.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// Calls `visit` with each entry that a roll can take.
template <typename Visit>
void visit_live_entries(Record chain, bool picks_one, const Visit& visit) {
  if (chain.index == kNoRecord) return;
  for (const int index : chain.chain().entries) {
    const Record entry = chain.with(index);
    const EntryValues values = read_entry(entry);
    if (values.chance > 0) visit(values);
    if (picks_one) continue;
    if (values.chance > 0) visit_live_entries(entry.with(entry.entry().yes), false, visit);
    if (values.chance < 100) visit_live_entries(entry.with(entry.entry().no), false, visit);
  }
}

std::unordered_set<std::string_view> lists_that_make(const Snapshot& tree,
                                                     std::string_view archetype) {
  using ListsByTries = std::multimap<int, std::string_view>;
  std::unordered_map<std::string_view, ListsByTries> entered_from;
  ListsByTries waiting;  // By the tries that it takes to get from each to the archetype.
  for (const NamedRecord& list : tree.winners(Kind::list)) {
    const TreasureList& top = list.record.list();
    const int tries = top.picks_one ? 2 : 1;
    visit_live_entries(list.record.with(top.chain), top.picks_one, [&](const EntryValues& entry) {
      if (entry.is_list()) entered_from[entry.list].emplace(tries, list.name);
      if (entry.arch == archetype) waiting.emplace(tries, list.name);
    });
  }
  std::unordered_set<std::string_view> found;
  for (auto next = waiting.begin(); next != waiting.end() && next->first < kMostTries; ++next) {
    if (!found.insert(next->second).second) continue;
    for (const auto& [tries, outer] : entered_from[next->second])
      waiting.emplace(next->first + tries, outer);
  }
  return found;
}

}  // namespace

std::optional<LootCase> loot_case_of(const Snapshot& tree, const CatalogRow& row, LootCase model) {
  std::optional<CaseKind> kind;
  if (kind_of_row(row) == Kind::list) kind = CaseKind::list;
  if (kind_of_row(row) == Kind::archetype) kind = case_kind_for(tree, row.record, row.values);
  if (!kind) return std::nullopt;
  model.kind = *kind;
  model.name = row.name;
  return model;
}

Result<MonsterPays> roll_monsters(const Snapshot& tree, const PayQuestion& question,
                                  const Effort& effort) {
  const std::vector<CatalogRow> catalog = catalog_of(tree, Kind::archetype);
  const Result<Query> query = Query::parse(question.query, {&tree, catalog});
  if (!query) return query.error();
  std::vector<Record> chosen;
  for (const CatalogRow& row : catalog) {
    if (row.values.flag("monster") && query->holds(row)) chosen.push_back(row.record);
  }
  return roll_monsters(tree, chosen, question, effort);
}

Result<MatchingDrops> drops_matching(const Snapshot& tree, const std::vector<DropRow>& rows,
                                     std::string_view search) {
  std::vector<CatalogRow> catalog;
  catalog.reserve(rows.size());
  for (const DropRow& row : rows) {
    const Record record = tree.find(Kind::archetype, row.archetype);
    catalog.push_back(record ? catalog_row(tree, Kind::archetype, {record.object_name(), record})
                             : CatalogRow());
  }
  const Result<Query> query = Query::parse(search, {&tree, catalog});
  if (!query) return query.error();
  MatchingDrops matching;
  for (size_t i = 0; i < rows.size(); ++i) {
    if (!catalog[i].record || !query->holds(catalog[i])) continue;
    matching.rows.push_back(rows[i]);
    matching.drops += rows[i].drops.value;
  }
  return matching;
}

Droppers::Droppers(const Snapshot& tree, Record item)
    : lists_(lists_that_make(tree, item.object_name())) {
  LootCompiler compiler(tree, LootCompiler::Reads::only_hazards);
  const int id = compiler.archetype_id(item);
  kept_ = compiler.tables().archetypes[id].item.kept;
  for (const auto& [name, record] : tree.winners(Kind::archetype)) {
    const bool has_only_a_list = record.object().items.empty() && parts_of(tree, record).empty();
    if (has_only_a_list || record.object().role == Role::part || !holds_anything(tree, record))
      continue;
    const Result<LootPlan> plan =
        compiler.plan({case_kind_of_type(written_type(record)), std::string(name)});
    if (!plan) continue;
    const auto is_it = [&](const LootItem& each) { return each.archetype == id && each.is_loot(); };
    const auto makes_it = [&](const LootPlan& filling) {
      const std::optional<RollOptions> options = plan->row_options(filling);
      return options && !is_kept(kept_, options->keeps) &&
             lists_.contains(compiler.tables().lists[filling.list].name);
    };
    if (std::ranges::any_of(plan->carried, is_it) || std::ranges::any_of(plan->fillings, makes_it))
      carriers_.insert(name);
  }
}

bool Droppers::has_list(std::string_view name) const {
  return !is_kept(kept_, kKeptByTheDead) && lists_.contains(name);
}

bool Droppers::has_archetype(std::string_view name, const ObjectValues& values) const {
  return carriers_.contains(name) ||
         (lists_.contains(values.text("randomitems")) && !is_kept(kept_, keeps_of(values)));
}

}  // namespace arcsmith
