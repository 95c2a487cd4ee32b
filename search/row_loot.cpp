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

}  // namespace arcsmith
