#include "search/matching_drops.hpp"

#include "search/catalog_rows.hpp"
#include "search/query.hpp"

namespace arcsmith {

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
