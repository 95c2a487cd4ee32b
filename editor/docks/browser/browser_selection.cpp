#include "editor/docks/browser/browser_selection.hpp"

#include <algorithm>
#include <unordered_set>

#include "search/catalog_rows.hpp"

namespace arcsmith {

BrowserSelection::Key BrowserSelection::key_of(const CatalogRow& row) {
  return {std::string(row.name), row.record.file->layer(), row.record.file->path(),
          kind_of_row(row) == Kind::artifact ? row.record.index : 0};
}

std::vector<const CatalogRow*> BrowserSelection::rows(Hits hits) const {
  std::unordered_set<std::string_view> names;
  for (const Key& key : chosen_) names.insert(std::get<0>(key));
  std::unordered_set<const CatalogRow*> seen;
  std::vector<const CatalogRow*> found;
  for (const Query::Hit& hit : hits) {
    if (names.contains(hit.row->name) && holds(*hit.row) && seen.insert(hit.row).second)
      found.push_back(hit.row);
  }
  return found;
}

void BrowserSelection::toggle(const CatalogRow& row) {
  if (chosen_.erase(key_of(row)) == 0) chosen_.insert(key_of(row));
}

void BrowserSelection::choose(Hits hits, size_t from, size_t to) {
  chosen_.clear();
  for (size_t index = std::min(from, to); index <= std::max(from, to) && index < hits.size();
       ++index)
    chosen_.insert(key_of(*hits[index].row));
}

void BrowserSelection::keep_only(Hits hits) {
  if (empty()) return;
  const std::vector<const CatalogRow*> shown = rows(hits);
  if (shown.size() == size()) return;
  chosen_.clear();
  for (const CatalogRow* row : shown) chosen_.insert(key_of(*row));
}

}  // namespace arcsmith
