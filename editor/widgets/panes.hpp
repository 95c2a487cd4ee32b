#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/context/look.hpp"

namespace arcsmith {

// A child window, for as long as this lives. A size of 0 takes the room that is left.
class Pane {
 public:
  explicit Pane(const char* id, ImVec2 size = {}, ImVec2 padding = px(12, 12), ImU32 background = 0,
                ImGuiWindowFlags flags = 0);
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;
  ~Pane() { ImGui::EndChild(); }
};

inline constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// A line from `from` that is `length` long. It returns how far it was dragged in this frame.
float divider(const char* id, ImVec2 from, float length, bool vertical);
// Across the whole window, at the cursor.
void horizontal_rule();

// Calls `draw` with the cursor at each row that is in view. All rows have that height, without
// spacing.
void for_visible_rows(size_t count, float row_height, const std::function<void(size_t)>& draw);
// Scrolls the window as little as it takes to show that row.
void scroll_to_row(size_t row, float row_height);

// A tinted strip with a message and buttons. It returns the label of the one that was clicked.
std::string banner(const char* icon, ImU32 tint, std::string_view message,
                   const std::vector<std::string>& buttons = {});

// A sentence and perhaps an action, for a view with nothing in it. True if the action was clicked.
bool empty_view(std::string_view sentence, const std::string& action = "");

// A modal of that width with a heading. If true, fill it and call ImGui::EndPopup().
bool begin_dialog(const char* title, float logical_width);

// ImGui places a popup by the size of its first frame, and lets it grow past the edge.
void keep_popups_on_screen();

}  // namespace arcsmith
