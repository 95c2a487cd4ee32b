#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "editor/context/view.hpp"

namespace arcsmith {

// One kind of tab.
struct Panel {
  std::string_view word;   // In `Place::is` and in stored layouts, so it must never change.
  const char* title = "";  // Of a tab whose place has no name.
  const char* icon = "";
  std::unique_ptr<View> (*make)() = nullptr;
  std::string_view menu;  // File, Edit, View, Tools, Help or none.
  const char* entry = "";
  ImGuiKeyChord keys = 0;
  void (*open)(Ui& ui) = nullptr;  // What the entry does, if that is more than opening the tab.
  bool starts_group = false;
  bool is_restored = true;    // At the next start.
  bool outlives_tab = false;  // Its view holds what is in no file, and comes back.
  bool needs_maps = false;    // It is not drawn while they load.
};

const std::vector<Panel>& all_panels();
// Null if there is none.
const Panel* find_panel(std::string_view word);
// For a word that the program itself has given.
const Panel& panel_named(std::string_view word);

}  // namespace arcsmith
