#include "editor/widgets/name_links.hpp"

#include "world/names/uses.hpp"

namespace arcsmith {

void open_from_here(Ui& ui, Place place, bool keep) {
  if (ui.active_place) ui.open(*ui.active_place, true);
  ui.open(std::move(place), keep);
}

void open_definition(Ui& ui, Kind kind, std::string_view name) {
  if (ui.active_place && is_defined(ui.tree(), kind, name)) ui.open(*ui.active_place, true);
  ui.open(kind, name);
}

}  // namespace arcsmith
