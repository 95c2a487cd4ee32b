#include "editor/widgets/panes.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {

Pane::Pane(const char* id, ImVec2 size, ImVec2 padding, ImU32 background, ImGuiWindowFlags flags) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, background);
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened,
                    flags);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

float divider(const char* id, ImVec2 from, float length, bool vertical) {
  const ImVec2 along = vertical ? ImVec2(0, length) : ImVec2(length, 0);
  const ImVec2 across = vertical ? ImVec2(1, 0) : ImVec2(0, 1);
  // In a window of its own, as the panes on both sides would otherwise take the mouse.
  ImGui::SetCursorScreenPos(from - across * px(2));
  const ImVec2 size = along + across * (2 * px(2) + 1);
  const Pane grip(id, size, {}, 0, kNoScrolling | ImGuiWindowFlags_NoNav);
  ImGui::InvisibleButton(id, size);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (lit) ImGui::SetMouseCursor(vertical ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  canvas().AddRectFilled(from, from + along + across, lit ? colours().accent : divider_colour());
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) return 0;
  const ImVec2 offset = ImGui::GetMousePos() - from;
  return vertical ? offset.x : offset.y;
}

void horizontal_rule() {
  const ImVec2 left{ImGui::GetWindowPos().x, ImGui::GetCursorScreenPos().y};
  const ImVec2 right = left + ImVec2(ImGui::GetWindowWidth(), 1);
  canvas().PushClipRect(ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize());
  canvas().AddRectFilled(left, right, divider_colour());
  canvas().PopClipRect();
  ImGui::Dummy({0, 1});
}

void for_visible_rows(size_t count, float row_height, const std::function<void(size_t)>& draw) {
  ImGuiListClipper clipper;
  const float top = ImGui::GetCursorPosY();
  clipper.Begin(static_cast<int>(count), row_height);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const IdScope id(row);
      ImGui::SetCursorPosY(top + static_cast<float>(row) * row_height);
      draw(static_cast<size_t>(row));
    }
  }
}

void scroll_to_row(size_t row, float row_height) {
  const float top = static_cast<float>(row) * row_height;
  const float lowest = top + row_height - ImGui::GetWindowHeight() + ImGui::GetCursorStartPos().y +
                       ImGui::GetScrollY();
  ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), lowest), top));
}

std::string banner(const char* icon, ImU32 tint, std::string_view message,
                   const std::vector<std::string>& buttons) {
  const IdScope id(message);
  float buttons_width = 0;
  for (const std::string& text : buttons)
    buttons_width += button_width(text) + ImGui::GetStyle().ItemSpacing.x;
  // Its height is worked out here, as ImGui would know it only a frame later, and only if in view.
  const ImGuiStyle& style = ImGui::GetStyle();
  const float left = px(12) + text_width(icon) + style.ItemSpacing.x;
  const float room = ImGui::GetContentRegionAvail().x - left - px(12) - buttons_width;
  const float wrap_width = std::max(room, px(120));
  const std::string words = printable(message, "\n");
  const float height =
      ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap_width).y + 2 * style.FramePadding.y;
  const Pane pane("banner", {0, height + 2 * px(6)}, px(12, 6), faded(tint, 0.13F), kNoScrolling);
  label(icon, tint);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(left + wrap_width);
  ImGui::TextUnformatted(words.c_str());
  ImGui::PopTextWrapPos();
  // The first click of the two may have put another banner's button under the pointer.
  const bool ends_double_click = ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                                 ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
  std::string clicked;
  for (const std::string& text : buttons) {
    ImGui::SameLine(&text == buttons.data() ? left + room + style.ItemSpacing.x : 0);
    if (button(text) && !ends_double_click) clicked = text;
  }
  return clicked;
}

bool empty_view(std::string_view sentence, const std::string& action) {
  gap(8);
  paragraph(sentence, colours().dim);
  if (action.empty()) return false;
  gap(8);
  return button(action);
}

bool begin_dialog(const char* title, float logical_width) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.45F}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(logical_width), screen.x - px(32)), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 16));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool open = ImGui::BeginPopupModal(title, nullptr,
                                           ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(3);
  if (!open) return false;
  if (GImGui->DimBgRatio < 1) redraw_in(0);
  label(title, 0, Font::title);
  gap(8);
  return true;
}

void keep_popups_on_screen() {
  for (const ImGuiPopupData& popup : GImGui->OpenPopupStack) {
    ImGuiWindow* window = popup.Window;
    if (window == nullptr || !window->WasActive) continue;
    const ImVec2 place =
        ImMax(ImMin(window->Pos, ImGui::GetIO().DisplaySize - window->Size), {0, 0});
    if (place.x == window->Pos.x && place.y == window->Pos.y) continue;
    ImGui::SetWindowPos(window, place);
  }
}

}  // namespace arcsmith
