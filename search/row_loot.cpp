#include "search/row_loot.hpp"

#include "search/catalog_rows.hpp"
#include "search/query.hpp"

namespace arcsmith {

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

}  // namespace arcsmith
