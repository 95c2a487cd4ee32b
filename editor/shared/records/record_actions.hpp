#pragma once

#include "editor/context/ui.hpp"

namespace arcsmith {

// Rename, Duplicate, Move and Delete, as rows of a menu that is open.
void draw_record_menu(Ui& ui, const Place& place);
void begin_duplicate(Ui& ui, const Place& place);
void begin_delete(Ui& ui, const Place& place);

// Opens the record, with the keyboard in its Used by pane.
void show_uses(Ui& ui, Kind kind, std::string_view name);

// For the menus. `ui` is null while no folder is open.
void add_record_actions(Ui* ui, std::vector<Action>& actions);

}  // namespace arcsmith
