#pragma once

#include "editor/context/ui.hpp"

namespace arcsmith {

// Leads to a new archetype, list, animation or artifact.
void begin_creation(Ui& ui, Kind kind);

// For the menus. `ui` is null while no folder is open.
void add_creation_actions(Ui* ui, std::vector<Action>& actions);

}  // namespace arcsmith
