#pragma once

#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "search/query.hpp"

namespace arcsmith {

// Several rows of the Browser. It outlives snapshots, so it holds names.
class BrowserSelection {
 public:
  using Hits = std::span<const Query::Hit>;

  bool empty() const { return chosen_.empty(); }
  size_t size() const { return chosen_.size(); }
  bool holds(const CatalogRow& row) const { return !empty() && chosen_.contains(key_of(row)); }
  // Each once, in the order shown.
  std::vector<const CatalogRow*> rows(Hits hits) const;

  void clear() { chosen_.clear(); }
  void toggle(const CatalogRow& row);
  // From one hit to another, in either order, in place of what was chosen.
  void choose(Hits hits, size_t from, size_t to);
  // Forgets what is no longer shown.
  void keep_only(Hits hits);

 private:
  // The name, layer and file, and for an artifact, whose name may repeat, its index.
  using Key = std::tuple<std::string, int, std::string, int>;
  static Key key_of(const CatalogRow& row);

  std::set<Key> chosen_;
};

}  // namespace arcsmith
