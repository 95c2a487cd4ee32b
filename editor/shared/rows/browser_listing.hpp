#pragma once

#include <array>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "editor/widgets/query_field.hpp"
#include "report/words/json.hpp"
#include "search/facets.hpp"

namespace arcsmith {

// What the author has asked the Browser to show.
struct BrowserSearch {
  std::optional<Kind> kind = Kind::archetype;  // Nothing for files.
  std::string text;
  std::array<std::string, kFacets.size()> filters;  // Empty for any.
  std::optional<Facet> grouping = Facet::folder;
  std::set<std::string, std::less<>> folded;
  bool as_grid = false;

  bool operator==(const BrowserSearch&) const = default;
  std::string& filter(Facet facet) { return filters.at(static_cast<size_t>(facet)); }
  // The text, and the filters as terms.
  std::string query() const;
  // What stands in `folded` for a group. Each search has folds of its own, which are not saved, so
  // that no others hide what it finds.
  std::string fold_key(std::string_view group) const;

  Json json() const;
  static BrowserSearch from_json(const Json& json);
};

// What it shows. It points into the catalog and the snapshot.
struct BrowserListing {
  struct Group {
    std::string name;
    int64_t count = 0;
    bool folded = false;
    int depth = 0;  // How many folders it lies in.
  };
  // A group's heading, or else `count` hits side by side.
  struct Line {
    std::optional<size_t> group;
    size_t first = 0;
    size_t count = 0;
    int depth = 0;
  };

  std::vector<Query::Hit> hits;  // In the order shown, less those of folded groups.
  std::vector<Group> groups;     // Also those inside a folded one, which have no line.
  std::vector<Line> lines;
  int64_t matches = 0;  // Without those that are shadowed.
  NoMatch no_match;     // If there are no lines.
};

// Words rank the rows; without any, they are grouped.
BrowserListing list_browser_rows(const BrowserSearch& search, const QueryScope& scope,
                                 std::span<const CatalogRow> shadowed, size_t per_line);

// Whether a listing with hits, made before an edit, is still right. Listing 40,000 rows again would
// take most of a frame. `shadowed` are the rows that it was made with.
bool listing_outlives_edit(const BrowserSearch& search, const Snapshot& before,
                           const QueryScope& scope, std::span<const CatalogRow> shadowed);

// The drop-downs of the Browser. `catalog` is that of the search's kind.
class BrowserFilters {
 public:
  void draw(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog);
  // The rows of an open menu.
  void draw_grouping(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog);

 private:
  const std::vector<Facet>& offered(Ui& ui, const BrowserSearch& search,
                                    std::span<const CatalogRow> catalog);
  void draw_filter(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog, Facet facet,
                   float width);

  Derived<std::vector<Facet>, std::pair<std::optional<Kind>, const CatalogRow*>> offered_;
  RowCounts counts_;  // Of the drop-down that is open.
};

// A drop-down of all that can be searched. True if `kind` has changed.
bool draw_kind_choice(const char* id, std::optional<Kind>& kind, float width);

}  // namespace arcsmith
