#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace arcsmith {

class Editor;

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

// As they are in this frame.
std::vector<Action> actions_of(Editor& editor);
void run_shortcuts(Editor& editor);
// "Ctrl+S", or nothing.
std::string keys_text(ImGuiKeyChord keys);

}  // namespace arcsmith
