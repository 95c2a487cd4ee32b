#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/context/folder_stack.hpp"
#include "editor/context/place.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

class Ui;

// A question over the whole window.
class Dialog {
 public:
  virtual ~Dialog() = default;

  virtual const char* title() const = 0;
  // In logical pixels.
  virtual float width() const { return 560; }
  // False once it is answered. Escape closes it too.
  virtual bool draw(Ui& ui) = 0;
};

// A shortcut whose meaning depends on where the author is.
enum class Ask : uint8_t { find, duplicate, definition, uses, help };

struct Opening {
  Place place;
  bool keep = false;  // Otherwise the next opening reuses its tab.
};

// Menus, shortcuts and the palette all come from one list of these.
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

enum class FolderToAdd : uint8_t { layer, maps };

// What is asked for in this frame.
struct Requests {
  std::optional<Ask> asked;
  std::vector<std::string> dropped_images;  // Paths of files that were let go over the window.
  std::unique_ptr<Dialog> dialog;           // To show from the next frame on.

  // These are carried out after the frame.
  std::vector<Change> changes;
  std::vector<Opening> openings;
  int steps_to_travel = 0;
  bool cancel_gesture = false;
  bool save = false;
  std::optional<FolderStack> stack;  // To have in place of the open one.
  std::optional<FolderToAdd> folder_to_add;
};

// The shell's side of a Ui. A panel reaches it only through the Ui's functions.
struct ShellState {
  struct Activity {
    std::string name;
    float fraction = 0;
  };

  Requests requests;
  FolderStack stack;
  std::optional<float> maps_loading;  // How far they have come.
  std::vector<Action> shortcuts;
  std::optional<Place> active_place;
  bool draws_inactive_tab = false;
  std::string status;   // What happened last.
  std::string refusal;  // Why the last edit was not made.
  std::optional<Activity> activity;
  bool cancel_activity = false;
};

}  // namespace arcsmith
