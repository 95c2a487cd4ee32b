#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "search/query.hpp"

namespace arcsmith {

struct FoundInMap {
  FilePtr excerpt;               // It holds the records of the rows.
  std::vector<CatalogRow> rows;  // In file order.
};

// A search of the objects in maps, those in inventories too. There are millions, so it goes map by
// map, and tests one of all that are alike before it looks at the others.
class PlacedSearch {
 public:
  static Result<PlacedSearch> parse(const Snapshot& tree, std::string_view text);

  FoundInMap in_map(const File& map);

 private:
  explicit PlacedSearch(const Snapshot& tree) : tree_(&tree) {}

  CatalogRow row_of(Record object) const;
  bool may_hold(Record sample);

  const Snapshot* tree_;
  Query whole_;
  // The parts of the query that can be tested on a map, on an archetype's name, and on a sample.
  Query of_maps_;
  Query of_names_;
  Query of_samples_;
  std::unordered_map<std::string_view, CatalogRow> plain_rows_;  // By archetype.
};

}  // namespace arcsmith
