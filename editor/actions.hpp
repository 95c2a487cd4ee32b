#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace arcsmith {

class Editor;
class Ui;

// Menus, shortcuts and the palette all come from one table of these.
struct Action {
  std::string_view menu;
  const char* name = "";
  ImGuiKeyChord keys = 0;
  std::function<void()> run;
  bool enabled = true;
  bool checked = false;
  bool starts_group = false;
};

constexpr ImGuiKeyChord ctrl(ImGuiKeyChord key) { return ImGuiMod_Ctrl | key; }

// Each is beside the panels that it leads to. `ui` is null while no folder is open.
void add_creation_actions(Ui* ui, std::vector<Action>& actions);
void add_record_actions(Ui* ui, std::vector<Action>& actions);

// As they are in this frame.
std::vector<Action> actions_of(Editor& editor);
// True if one was pressed.
bool run_shortcuts(Editor& editor);
// "Ctrl+S", or nothing.
std::string keys_text(ImGuiKeyChord keys);

}  // namespace arcsmith
