#include "search/row_loot.hpp"

#include <algorithm>
#include <utility>

#include "game/loot/loot_compiler.hpp"
#include "game/loot/map_case.hpp"
#include "game/loot/sources.hpp"
#include "search/query.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

std::optional<LootCase> loot_case_of(const Snapshot& tree, const CatalogRow& row, LootCase model) {
  if (kind_of_row(row) == Kind::map) return map_case(tree, *row.record.file, std::move(model));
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

Result<MonsterPays> roll_maps(const Snapshot& tree, const PayQuestion& question,
                              const Effort& effort) {
  const std::vector<CatalogRow> catalog = catalog_of(tree, Kind::map);
  const Result<Query> query = Query::parse(question.query, {&tree, catalog});
  if (!query) return query.error();
  std::vector<const File*> chosen;
  for (const CatalogRow& row : catalog) {
    if (query->holds(row)) chosen.push_back(row.record.file);
  }
  return roll_maps(tree, std::move(chosen), question, effort);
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
