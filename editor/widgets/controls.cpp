#include "editor/widgets/controls.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {
namespace {

constexpr float kCheckBoxSide = 16;

bool coloured_button(const char* text, ImU32 fill, ImU32 lit_fill, ImU32 text_colour,
                     ImVec2 size = {}) {
  ImGui::PushStyleColor(ImGuiCol_Button, fill);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, lit_fill);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, lit_fill);
  ImGui::PushStyleColor(ImGuiCol_Text, text_colour);
  const bool clicked = ImGui::Button(text, size);
  ImGui::PopStyleColor(4);
  return clicked;
}

}  // namespace

// ImHashStr would start afresh at a "###" in the name.
IdScope::IdScope(std::string_view name) {
  ImGui::PushID(static_cast<int>(ImHashData(name.data(), name.size())));
}

std::string with_icon(const char* icon, std::string_view text) {
  return fmt::format("{}  {}", icon, text);
}

float button_width(const std::string& text) {
  return ImGui::CalcTextSize(text.c_str(), nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x;
}

bool button(const std::string& text, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool clicked = ImGui::Button(text.c_str());
  ImGui::EndDisabled();
  return clicked;
}

bool accent_button(const std::string& text, bool enabled) {
  if (!enabled) return button(text, false);
  const Colours& c = colours();
  return coloured_button(text.c_str(), c.accent, blend(c.accent, c.text, 0.2F), c.pane);
}

bool icon_button(const char* icon, const char* name, bool enabled, std::string_view more) {
  const float side = ImGui::GetFrameHeight();
  ImGui::BeginDisabled(!enabled);
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 0);
  const bool clicked = coloured_button(fmt::format("{}###{}", icon, name).c_str(), 0,
                                       faded(colours().text, 0.1F), colours().dim, {side, side});
  ImGui::PopStyleVar();
  ImGui::EndDisabled();
  tooltip(more.empty() ? name : fmt::format("{}\n{}", name, more));
  return clicked;
}

float check_box_width(const std::string& text) {
  const float words = ImGui::CalcTextSize(text.c_str(), nullptr, true).x;
  return px(kCheckBoxSide) + (words > 0 ? words + px(10) : 0);
}

bool check_box(const std::string& text, bool checked) {
  const ImVec2 size{check_box_width(text), ImGui::GetFrameHeight()};
  const bool clicked = ImGui::InvisibleButton(text.c_str(), size, ImGuiButtonFlags_EnableNav);
  if (!ImGui::IsItemVisible()) return clicked;
  const float side = px(kCheckBoxSide);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 box = min + ImVec2(0, ImTrunc((size.y - side) / 2));
  if (checked) {
    canvas().AddRectFilled(box, box + ImVec2(side, side), ImGui::GetColorU32(colours().accent),
                           px(3));
    ImGui::RenderCheckMark(&canvas(), box + px(3, 3), colours().pane, side - px(6));
  } else {
    const ImU32 edge = ImGui::IsItemHovered() ? colours().text : faded(colours().dim, 0.7F);
    canvas().AddRect(box, box + ImVec2(side, side), ImGui::GetColorU32(edge), px(3), 0, px(1));
  }
  paint_text(min + ImVec2(side + px(6), 0), ImGui::GetItemRectMax(),
             text.substr(0, text.find("##")), checked ? colours().text : colours().dim);
  return clicked;
}

float segments_width(std::initializer_list<const char*> names) {
  float width = 0;
  for (const char* name : names) width += button_width(name) + px(2);
  return width - px(2);
}

std::optional<int> segments(std::initializer_list<const char*> names, int lit) {
  std::optional<int> clicked;
  int index = 0;
  for (const char* name : names) {
    if (index > 0) ImGui::SameLine(0, px(2));
    const ImU32 fill = index == lit ? faded(colours().accent, 0.16F) : 0;
    if (coloured_button(name, fill, index == lit ? fill : faded(colours().text, 0.08F),
                        index == lit ? colours().text : colours().dim)) {
      clicked = index;
    }
    ++index;
  }
  return clicked;
}

bool list_row(const char* id, bool selected, float height, float width) {
  const ImVec2 size{width > 0 ? width : std::max(ImGui::GetContentRegionAvail().x, 1.0F), height};
  const bool clicked = ImGui::InvisibleButton(id, size, ImGuiButtonFlags_EnableNav);
  if (selected || ImGui::IsItemHovered()) {
    canvas().AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                           ImGui::GetColorU32(selected ? ImGuiCol_Header : ImGuiCol_HeaderHovered),
                           px(4));
  }
  return clicked;
}

bool choice_row(std::string_view text, bool selected, std::string_view detail) {
  const IdScope id(text);
  const float wanted =
      text_width(text) + text_width(detail, Font::caption) + px(detail.empty() ? 16 : 40);
  const float width = std::max(std::min(wanted, px(420)), ImGui::GetContentRegionAvail().x);
  const bool clicked = list_row("##choice", selected, ImGui::GetFrameHeight(), width);
  if (selected && ImGui::IsWindowAppearing()) ImGui::SetItemDefaultFocus();
  if (ImGui::IsItemVisible()) {
    const auto [min, max] = item_box(8, 8);
    const float detail_left = paint_text_right(min, max, detail, colours().dim, Font::caption);
    if (paint_text(min, {detail_left, max.y}, text)) tooltip(text);
  }
  if (clicked) ImGui::CloseCurrentPopup();
  return clicked;
}

bool drop_down_button(const char* id, std::string_view value, float width, ImU32 colour) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImVec2(width, ImGui::GetFrameHeight());
  const bool clicked = ImGui::Button(id, max - min);
  const float arrow_left =
      paint_text_right(min, max - px(4, 0), icon::kExpanded, colours().dim, Font::body);
  if (paint_text(min + px(8, 0), {arrow_left, max.y}, value, colour)) tooltip(value);
  return clicked;
}

bool begin_drop_down(const char* id, std::string_view value, float width, ImU32 colour) {
  const ImGuiID popup = ImHashStr("##ComboPopup", 0, ImGui::GetID(id));
  if (drop_down_button(id, value, width, colour)) ImGui::OpenPopupEx(popup);
  return ImGui::BeginComboPopup(popup, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()},
                                ImGuiComboFlags_HeightLarge);
}

bool folding_heading(std::string_view text, float room_at_right) {
  const IdScope id(text);
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID folded = ImGui::GetID("folded");
  if (list_row("##heading", false, ImGui::GetFrameHeight(),
               ImGui::GetContentRegionAvail().x - room_at_right)) {
    storage.SetBool(folded, !storage.GetBool(folded));
  }
  const auto [min, max] = item_box();
  paint_text(min, max, storage.GetBool(folded) ? icon::kCollapsed : icon::kExpanded, colours().dim);
  paint_text(min + px(20, 0), max, text, 0, Font::strong);
  const float rule_left = min.x + px(32) + text_width(text, Font::strong);
  const float middle = ImTrunc((min.y + max.y) / 2);
  if (rule_left < max.x)
    canvas().AddRectFilled({rule_left, middle}, {max.x, middle + 1}, divider_colour());
  return !storage.GetBool(folded);
}

std::string keys_text(ImGuiKeyChord keys) {
  if (keys == 0) return "";
  const std::string name =
      replace_all(replace_all(ImGui::GetKeyChordName(keys), "Period", "."), "Arrow", "");
  return replace_all(replace_all(replace_all(name, "Equal", "="), "Minus", "-"), "Backslash", "\\");
}

}  // namespace arcsmith
