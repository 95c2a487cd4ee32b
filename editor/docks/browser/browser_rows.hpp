#pragma once

#include "editor/context/ui.hpp"
#include "editor/shared/rows/browser_listing.hpp"

// These paint on the last item.
namespace arcsmith {

void paint_browser_heading(const BrowserListing::Group& group);
// With marks for unsaved, faulty, shadowed and read-only, which its tooltip puts in words.
void paint_browser_row(Ui& ui, const Query::Hit& hit, bool is_unsaved);
void paint_browser_tile(Ui& ui, const CatalogRow& row, bool is_unsaved);

}  // namespace arcsmith
