#include "editor/shared/rows/row_place.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/sprite_view.hpp"

namespace arcsmith {

Place place_of_row(const CatalogRow& row) {
  const std::optional<Kind> kind = kind_of_row(row);
  return kind ? place_of(*kind, row.record) : place_of_file(*row.record.file);
}

const char* icon_of_row(const CatalogRow& row) {
  const std::optional<Kind> kind = kind_of_row(row);
  return kind ? icon_of(*kind) : icon::kFile;
}

const std::vector<CatalogRow>& RowSource::of(Ui& ui, std::optional<Kind> kind) {
  if (!kind) return files_.get(ui.snapshot(), [&] { return WholeCatalog(ui.tree(), kind); }).rows();
  if (kind != Kind::face) return ui.catalog(*kind);
  const auto update = [&] {
    return faces_.tree() && have_same_faces(*faces_.tree(), ui.tree())
               ? faces_.take()
               : WholeCatalog(ui.tree(), kind);
  };
  return faces_.get(ui.snapshot(), update).rows();
}

void edit_rows_together(Ui& ui, std::span<const CatalogRow* const> rows) {
  std::vector<std::string> names;
  for (const CatalogRow* row : rows) {
    if (is_shadowed(ui.tree(), *row)) {
      ui.refuse(fmt::format(
          "One {} in the selection is replaced by a later definition. Edit it alone.", row->name));
      return;
    }
    names.emplace_back(row->name);
  }
  if (names.empty()) return;
  if (names.size() == 1) return ui.open(Kind::archetype, names.front());
  // Tabs are told apart by name, so it has them all.
  ui.open({.name = std::to_string(names.size()) + ": " + join(names, ", "),
           .argument = join(names, "\n")});
}

bool is_menu_key_pressed() {
  return ImGui::IsKeyPressed(ImGuiKey_Menu, false) ||
         ImGui::IsKeyChordPressed(ImGuiMod_Shift | ImGuiKey_F10);
}

}  // namespace arcsmith
