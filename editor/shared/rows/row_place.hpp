#pragma once

#include <span>

#include "editor/context/ui.hpp"
#include "search/catalog.hpp"

// What the Browser and the Table do with a row.
namespace arcsmith {

Place place_of_row(const CatalogRow& row);
const char* icon_of_row(const CatalogRow& row);

// The catalog of a kind, or of the files.
class RowSource {
 public:
  const std::vector<CatalogRow>& of(Ui& ui, std::optional<Kind> kind);

 private:
  Derived<WholeCatalog> files_;
  Derived<WholeCatalog> faces_;
};

// Opens one form for all the rows, which are archetypes. Its place is that of an archetype with no
// origin, and has their names in its argument, one a line.
void edit_rows_together(Ui& ui, std::span<const CatalogRow* const> rows);

// Whether the keyboard asks for a context menu.
bool is_menu_key_pressed();

}  // namespace arcsmith
