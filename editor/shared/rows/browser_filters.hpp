#pragma once

#include <span>
#include <vector>

#include "editor/shared/rows/browser_listing.hpp"

namespace arcsmith {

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
