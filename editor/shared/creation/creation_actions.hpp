#pragma once

#include "editor/context/ui.hpp"

namespace arcsmith {

// Leads to a new record of that kind.
void begin_creation(Ui& ui, Kind kind);
// In new_map_dialog.cpp.
void begin_new_map(Ui& ui);
// In new_story_dialog.cpp: a quest, a dialog or a formula.
void begin_new_story(Ui& ui, Kind kind);

// For the menus. `ui` is null while no folder is open.
void add_creation_actions(Ui* ui, std::vector<Action>& actions);

}  // namespace arcsmith
