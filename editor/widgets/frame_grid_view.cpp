#include "editor/widgets/frame_grid_view.hpp"

#include <imgui_internal.h>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/records/picture_report.hpp"

namespace arcsmith {
namespace {

constexpr float kFrameCellHeight = 88;

void draw_facing_label(const std::string& text, ImU32 colour) {
  ImGui::Dummy(px(kFacingLabelWidth, kFrameCellHeight));
  const float wrap = px(kFacingLabelWidth - 12);
  const FontScope font(Font::caption);
  const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y;
  const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(0, ImTrunc(px(36) - height / 2));
  canvas().AddText(nullptr, 0, at, colour, text.c_str(), nullptr, wrap);
}

// The end of a name is what tells frames apart.
std::string end_of_frame_name(std::string_view name, float room) {
  const auto fits = [&](std::string_view text) { return text_width(text, Font::caption) <= room; };
  if (!fits(name) && name.ends_with(".png")) name.remove_suffix(4);
  if (fits(name)) return std::string(name);
  const size_t dot = name.rfind('.');
  const size_t start = dot != std::string_view::npos && name.size() - dot <= 8
                           ? dot + 1
                           : name.size() - std::min<size_t>(name.size(), 8);
  return "\u2026" + std::string(name.substr(start));
}

}  // namespace

bool frame_cell(const char* id, const Result<Texture>& picture, std::string_view name,
                bool selected) {
  const bool clicked = list_row(id, selected, px(kFrameCellHeight), px(kFrameCellWidth));
  if (!ImGui::IsItemVisible()) return clicked;
  const auto [min, max] = item_box();
  paint_texture(picture, min + px(6, 4), px(64));
  if (selected) canvas().AddRect(min, max, colours().accent, px(4));
  const std::string text = end_of_frame_name(name, max.x - min.x - px(4));
  paint_text({ImTrunc((min.x + max.x - text_width(text, Font::caption)) / 2), max.y - px(20)}, max,
             text, picture ? colours().dim : colours().warning, Font::caption);
  if (!ImGui::IsDragDropActive()) tooltip(picture ? name : picture.error().message);
  return clicked;
}

void draw_grid_rows(const FrameGrid& grid, const std::function<void(int)>& draw_cell) {
  const auto draw_cells = [&](int from, int to, bool are_left_over) {
    for (int index = from; index < to; ++index) {
      ImGui::SameLine(0, 0);
      draw_cell(index);
      if (!are_left_over) continue;
      canvas().AddRect(ImGui::GetItemRectMin() + px(2, 2), ImGui::GetItemRectMax() - px(2, 1),
                       colours().error, px(4), 0, px(2));
    }
  };
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (int row = 0; row < grid.rows() && grid.columns() > 0; ++row) {
    draw_facing_label(directions_in_words(grid, row),
                      grid.directions_of(row).empty() ? colours().warning : colours().dim);
    draw_cells(grid.index(row, 0), grid.index(row + 1, 0), false);
  }
  if (!grid.left_over().empty()) {
    draw_facing_label("Unused", colours().error);
    draw_cells(grid.index(grid.rows(), 0), grid.count(), true);
  }
  ImGui::PopStyleVar();
}

float height_of_rows(const FrameGrid& grid) {
  const int rows = (grid.columns() > 0 ? grid.rows() : 0) + (grid.left_over().empty() ? 0 : 1);
  const auto widest = static_cast<float>(std::max<size_t>(grid.columns(), grid.left_over().size()));
  const bool scrolls =
      px(kFacingLabelWidth) + widest * px(kFrameCellWidth) > ImGui::GetContentRegionAvail().x;
  return static_cast<float>(rows) * px(kFrameCellHeight) +
         (scrolls ? ImGui::GetStyle().ScrollbarSize : 0);
}

std::optional<int> facings_choice(int facings) {
  std::optional<int> chosen;
  if (!begin_drop_down("##Facings", std::to_string(facings), px(60))) return chosen;
  for (const int each : kKnownFacings) {
    if (choice_row(std::to_string(each), each == facings, facings_in_words(each))) chosen = each;
  }
  ImGui::EndCombo();
  return chosen;
}

}  // namespace arcsmith
