#pragma once

#include "editor/context/ui.hpp"

namespace arcsmith {

// Leads to a new archetype, list, animation, artifact or map.
void begin_creation(Ui& ui, Kind kind);
// In new_map_dialog.cpp.
void begin_new_map(Ui& ui);

// For the menus. `ui` is null while no folder is open.
void add_creation_actions(Ui* ui, std::vector<Action>& actions);

}  // namespace arcsmith
