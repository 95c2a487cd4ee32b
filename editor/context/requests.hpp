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
  Dialog() = default;
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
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

// What is asked of the panels in this frame. The first to take a request has it, and the workbench
// answers those that are left.
struct Requests {
  bool take(Ask what) {
    if (asked != what) return false;
    asked.reset();
    return true;
  }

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
  enum class Folder : uint8_t { none, layer, maps } folder_to_add = Folder::none;
};

}  // namespace arcsmith
