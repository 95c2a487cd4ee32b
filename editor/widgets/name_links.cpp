#include "name_links.hpp"

#include "appearance.hpp"

namespace arcsmith {

bool has_definition(const Snapshot& tree, Kind kind, std::string_view name) {
  return tree.find(kind, name) || (kind == Kind::face && !images_of(tree, name, "").empty());
}

void open_definition(Ui& ui, Kind kind, std::string_view name) {
  const bool is_defined = has_definition(ui.tree(), kind, name);
  if (is_defined && ui.active_place) ui.open(*ui.active_place, true);
  if (is_defined && kind == Kind::face) return ui.open(place_of_face(ui.tree(), name));
  ui.open(kind, name);
}

}  // namespace arcsmith
