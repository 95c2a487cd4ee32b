#include "editor/widgets/labels.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.hpp"

namespace arcsmith {
namespace {

float measured(std::string_view utf8) {
  return ImGui::CalcTextSize(utf8.data(), utf8.data() + utf8.size()).x;
}

ImU32 ink(ImU32 colour) { return ImGui::GetColorU32(colour != 0 ? colour : colours().text); }

ImVec2 centred_origin(ImVec2 min, ImVec2 max) {
  return {std::round(min.x), std::round((min.y + max.y - ImGui::GetFontSize()) / 2)};
}

// The start of `utf8` that fits, with an ellipsis.
std::string cut_to(const std::string& utf8, float width) {
  constexpr std::string_view kEllipsis = "\u2026";
  const char* end = nullptr;
  ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - measured(kEllipsis), 0.0F),
                                  0, utf8.data(), utf8.data() + utf8.size(), &end);
  return std::string(utf8.data(), end).append(kEllipsis);
}

float right_edge() { return ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x; }

}  // namespace

float text_width(std::string_view text, Font font) {
  const FontScope scope(font);
  return measured(printable(text));
}

bool paint_text(ImVec2 min, ImVec2 max, std::string_view text, ImU32 colour, Font font) {
  if (text.empty()) return false;
  const FontScope scope(font);
  std::string shown = printable(text);
  const bool cut = measured(shown) > max.x - min.x + 1;
  if (cut) shown = cut_to(shown, max.x - min.x);
  canvas().AddText(centred_origin(min, max), ink(colour), shown.c_str());
  return cut;
}

bool paint_on_item(float left, std::string_view text, ImU32 colour, Font font) {
  const auto [min, max] = item_box(left);
  return paint_text(min, max, text, colour, font);
}

bool paint_match(ImVec2 min, ImVec2 max, std::string_view text, std::span<const size_t> lit) {
  const bool cut = paint_text(min, max, text);
  const ImVec2 origin = centred_origin(min, max);
  for (const size_t at : lit) {
    const float left = origin.x + text_width(text.substr(0, at));
    const float right = origin.x + text_width(text.substr(0, at + 1));
    const float bottom = origin.y + ImGui::GetFontSize();
    if (right > max.x) continue;
    canvas().AddRectFilled({left, bottom}, {right, bottom + px(2)}, colours().accent);
  }
  return cut;
}

float paint_text_right(ImVec2 min, ImVec2 max, std::string_view text, ImU32 colour, Font font) {
  min.x = std::max(min.x, max.x - text_width(text, font));
  paint_text(min, max, text, colour, font);
  return min.x;
}

void label(std::string_view text, ImU32 colour, Font font, float width) {
  if (width <= 0) width = std::min(text_width(text, font), ImGui::GetContentRegionAvail().x);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  if (!ImGui::IsItemVisible()) return;
  if (paint_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text, colour, font))
    tooltip(text);
}

void right_label(std::string_view text, ImU32 colour, Font font, float width) {
  ImGui::Dummy({width > 0 ? width : ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  if (ImGui::IsItemVisible())
    paint_text_right(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text, colour, font);
}

void paragraph(std::string_view text, ImU32 colour, Font font) {
  const FontScope scope(font);
  ImGui::PushStyleColor(ImGuiCol_Text, colour != 0 ? colour : colours().text);
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(printable(text, "\n").c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void tooltip(std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
      ImGui::IsAnyItemActive())
    return;
  // ImGui counts the delay in frames that it is given.
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip | ImGuiHoveredFlags_DelayNormal))
    return redraw_in(0.1F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  if (ImGui::BeginTooltip()) {
    if (ImGui::IsWindowAppearing()) redraw_in(0);
    look().push_font(Font::body);
    ImGui::PushTextWrapPos(px(380));
    ImGui::PushStyleColor(ImGuiCol_Text, colours().text);
    ImGui::TextUnformatted(printable(text, "\n").c_str());
    ImGui::PopStyleColor();
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar(2);
}

void same_line_if_fits(float width) {
  if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= right_edge())
    ImGui::SameLine();
}

void same_line_at_right(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

void gap(float logical_pixels) {
  ImGui::Dummy({0, px(logical_pixels) - ImGui::GetStyle().ItemSpacing.y});
}

}  // namespace arcsmith
