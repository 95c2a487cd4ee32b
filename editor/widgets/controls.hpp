#pragma once

#include <imgui.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace arcsmith {

class IdScope {
 public:
  explicit IdScope(std::string_view name);
  explicit IdScope(int number) { ImGui::PushID(number); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
  ~IdScope() { ImGui::PopID(); }
};

// Labels and ids here are our own words, never content.
std::string with_icon(const char* icon, std::string_view text);
float button_width(const std::string& text);
bool button(const std::string& text, bool enabled = true);
// Use at most one of these in a view.
bool accent_button(const std::string& text, bool enabled = true);
// `name` is its id and the first line of its tooltip.
bool icon_button(const char* icon, const char* name, bool enabled = true,
                 std::string_view more = "");
bool check_box(const std::string& text, bool checked);
// The same for a switch that a click flips.
inline void toggle_box(const std::string& text, bool& is_on) {
  if (check_box(text, is_on)) is_on = !is_on;
}
float check_box_width(const std::string& text);
// Buttons in a row, one of them lit. It returns the one that was clicked.
std::optional<int> segments(std::initializer_list<const char*> names, int lit);
// The same for an enum or a bool, whose values the names are, in order.
template <typename Choice>
void choose_segment(std::initializer_list<const char*> names, Choice& chosen) {
  if (const auto clicked = segments(names, static_cast<int>(chosen)))
    chosen = static_cast<Choice>(*clicked);
}
float segments_width(std::initializer_list<const char*> names);

// An empty row of a list, to paint on with the last item's rectangle.
bool list_row(const char* id, bool selected, float height, float width = 0);
// A row of a drop-down or menu, which closes it when clicked. The texts may be content.
bool choice_row(std::string_view text, bool selected, std::string_view detail = "");
// The closed part of a drop-down, which shows `value`. That may be content.
bool drop_down_button(const char* id, std::string_view value, float width, ImU32 colour = 0);
// The same with its list. If true, add rows and call ImGui::EndCombo().
bool begin_drop_down(const char* id, std::string_view value, float width, ImU32 colour = 0);
// A heading that folds what is under it; true while that is shown.
bool folding_heading(std::string_view text, float room_at_right = 0);

// "Ctrl+S", or nothing.
std::string keys_text(ImGuiKeyChord keys);

}  // namespace arcsmith
