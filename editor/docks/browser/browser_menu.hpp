#pragma once

#include <span>

#include "editor/shared/rows/browser_listing.hpp"

namespace arcsmith {

// The rows of the open context menu, for those records; with none, for the search as a whole.
void draw_browser_menu(Ui& ui, const BrowserSearch& search,
                       std::span<const CatalogRow* const> rows);

// A table of those rows, or with none of all that the search finds.
void open_rows_as_table(Ui& ui, const BrowserSearch& search,
                        std::span<const CatalogRow* const> rows);

}  // namespace arcsmith
