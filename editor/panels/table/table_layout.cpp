#include "editor/panels/table/table_layout.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "editor/widgets/labels.hpp"

namespace arcsmith {

void TableLayout::measure(const TableModel& table, const TableSetup& setup) {
  rows_ = table.rows().size();
  if (std::exchange(revision_, table.revision()) != table.revision()) fit_columns(table);
  widths_ = fitted_;
  for (size_t index = 0; index < measured_.size(); ++index) {
    if (const auto chosen = setup.widths.find(measured_[index].id); chosen != setup.widths.end())
      widths_[index] = static_cast<float>(chosen->second);
  }
  // The names do not scroll, so they must leave room for the rest.
  if (max_.x > min_.x) widths_[0] = std::min(widths_[0], 0.7F * (max_.x - min_.x) / look().scale);
}

void TableLayout::fit_columns(const TableModel& table) {
  constexpr size_t kRowsMeasured = 100;
  constexpr float kWidest = 260;
  constexpr float kPadding = 18;
  constexpr float kArrowRoom = 22;
  constexpr float kPictureAndMarkRoom = 56;
  fitted_.resize(std::ranges::mismatch(measured_, table.columns()).in1 - measured_.begin());
  fitted_.resize(table.columns().size(), 64);
  measured_ = table.columns();
  for (size_t index = 0; index < measured_.size(); ++index) {
    const SheetColumn& column = measured_[index];
    float widest = text_width(column.id, Font::key) + px(kArrowRoom);
    for (size_t row = 0; row < std::min(rows_, kRowsMeasured); ++row) {
      widest = std::max(widest, text_width(table.cell({row, index}).shown(),
                                           column.is_numeric() ? Font::mono : Font::body) +
                                    px(index == 0 ? kPictureAndMarkRoom : 0));
    }
    fitted_[index] = std::clamp(widest / look().scale + kPadding, fitted_[index], kWidest);
  }
}

ImVec2 TableLayout::content_size() const {
  ImVec2 size{0, heading_height() + static_cast<float>(rows_) * row_height()};
  for (size_t column = 0; column < widths_.size(); ++column) size.x += width(column);
  return size;
}

void TableLayout::follow_window() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  min_ = window.InnerRect.Min;
  max_ = window.InnerRect.Max;
  scroll_ = window.Scroll;
}

float TableLayout::left(size_t column) const {
  float x = min_.x - (column > 0 ? scroll_.x : 0);
  for (size_t before = 0; before < column; ++before) x += width(before);
  return x;
}

ImVec2 TableLayout::cell_min(TableCell cell) const {
  return {left(cell.column),
          body_min().y + (static_cast<float>(cell.row) * row_height() - scroll_.y)};
}

std::pair<size_t, size_t> TableLayout::visible_rows() const {
  return {nearest_cell(body_min()).row, nearest_cell(max_).row + 1};
}

bool TableLayout::is_visible(size_t column) const {
  return column == 0 || (left(column) < max_.x && left(column) + width(column) > body_min().x);
}

TableCell TableLayout::nearest_cell(ImVec2 point) const {
  const float row = std::clamp((point.y - body_min().y + scroll_.y) / row_height(), 0.0F,
                               static_cast<float>(rows_ - 1));
  TableCell cell{static_cast<size_t>(row), 0};
  while (point.x >= body_min().x && cell.column + 1 < widths_.size() &&
         point.x >= left(cell.column + 1))
    ++cell.column;
  return cell;
}

void TableLayout::scroll_to(TableCell cell) const {
  const ImVec2 before = ImMin(cell_min(cell) - body_min(), {});
  const ImVec2 beyond = ImMax(cell_max(cell) - max_, {});
  if (cell.column > 0) ImGui::SetScrollX(scroll_.x + (before.x < 0 ? before.x : beyond.x));
  ImGui::SetScrollY(scroll_.y + (before.y < 0 ? before.y : beyond.y));
  redraw_in(0);
}

}  // namespace arcsmith
