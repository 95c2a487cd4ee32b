// The part of TableGrid that selects, sorts, sizes and arranges columns.

#include <fmt/core.h>

#include <cmath>

#include "editor/panels/table/table_grid.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {
namespace {

// A key can mean something else on each type, so this goes by one row.
std::string column_help(const SheetColumn& column, const CatalogRow& row) {
  if (column.is != SheetColumn::Is::field) return std::string(column.label);
  const Field field = field_for_key(row.values, column.key);
  return fmt::format("{}\n{}", field.label.empty() ? column.key : field.label, field.help);
}

void sort_table_by(TableSetup& setup, const SheetColumn& column, bool descending) {
  setup.sorted_by = column.id;
  setup.descending = descending;
}

// At the side of the heading where its text is not.
void draw_sort_arrow(TableSetup& setup, const SheetColumn& heading, ImVec2 min, ImVec2 max,
                     float width) {
  const bool is_sorted = setup.sorted_by == heading.id;
  const bool points_down = is_sorted ? setup.descending : heading.is_numeric();
  ImGui::SetCursorScreenPos({heading.is_numeric() ? min.x : max.x - width, min.y});
  if (ImGui::InvisibleButton("##Sort", {width, max.y - min.y}))
    sort_table_by(setup, heading, points_down != is_sorted);
  tooltip("Sort by this column");
  if (!is_sorted && !ImGui::IsMouseHoveringRect(min, max)) return;
  const char* direction = points_down ? icon::kDown : icon::kUp;
  paint_on_item(4, is_sorted ? direction : icon::kSwap,
                is_sorted ? colours().accent : colours().dim, Font::caption);
}

}  // namespace

void TableGrid::draw_headings(const TableModel& table, TableSetup& setup) {
  // The edges come first, as the first of two items in one place gets the mouse.
  for (size_t column = 0; column < table.columns().size(); ++column)
    draw_column_edge(table, setup, column);
  for (size_t column = 0; column < table.columns().size(); ++column) {
    if (layout_.is_visible(column)) draw_heading(table, setup, column);
  }
}

void TableGrid::draw_column_edge(const TableModel& table, TableSetup& setup, size_t column) const {
  const std::string& name = table.columns()[column].id;
  const IdScope id(name);
  const float x = layout_.left(column) + layout_.width(column);
  if (column > 0 && x <= layout_.body_min().x) return;
  ImGui::SetCursorScreenPos({x - px(4), layout_.view_min().y});
  ImGui::InvisibleButton("##Column edge", {px(7), TableLayout::heading_height()});
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  canvas().AddRectFilled({x - 1, layout_.view_min().y}, {x, layout_.view_max().y},
                         colours().accent);
  tooltip("Drag to resize the column; a double click fits it");
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    setup.widths.erase(name);
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2)) &&
             ImGui::GetIO().MouseDelta.x != 0) {
    // Only as the mouse moves: a narrower table scrolls back, and would narrow the column again.
    setup.set_width(name,
                    std::lround((ImGui::GetMousePos().x - layout_.left(column)) / look().scale));
  }
}

void TableGrid::widen_columns(const TableModel& table, TableSetup& setup, int direction) const {
  constexpr int64_t kStep = 24;
  for (const size_t column : selection().column_numbers()) {
    setup.set_width(table.columns()[column].id,
                    std::lround(layout_.width(column) / look().scale) + direction * kStep);
  }
}

void TableGrid::draw_heading(const TableModel& table, TableSetup& setup, size_t column) {
  const SheetColumn& heading = table.columns()[column];
  const IdScope id(static_cast<int>(column));
  const ImVec2 min{layout_.left(column), layout_.view_min().y};
  const ImVec2 max = min + ImVec2(layout_.width(column), TableLayout::heading_height());
  ImGui::PushClipRect({column == 0 ? min.x : layout_.body_min().x, min.y}, layout_.view_max(),
                      true);
  const bool is_selected = selection().holds({cursor_.row, column});
  canvas().AddRectFilled(min, max - ImVec2(1, 0),
                         blend(colours().control, colours().accent, is_selected ? 0.16F : 0));
  const float arrow = px(24);
  const float text_left = heading.is_numeric() ? min.x + arrow : min.x;
  ImGui::SetCursorScreenPos({text_left, min.y});
  ImGui::InvisibleButton("##Heading", max - min - ImVec2(arrow, 0));
  const bool wants_menu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  // A lone cell is only where the cursor happens to be, so Ctrl does not add to it.
  if (ImGui::IsItemClicked() && ImGui::GetIO().KeyCtrl &&
      (selection().first != selection().last || table.rows().size() == 1)) {
    toggle_column(column);
  } else if (ImGui::IsItemClicked() || (wants_menu && !is_selected)) {
    cursor_ = {0, ImGui::GetIO().KeyShift ? cursor_.column : column};
    corner_ = {table.rows().size() - 1, column};
    more_rows_.clear();
    more_columns_.clear();
    refused_.reset();
  }
  opens_menu_ = opens_menu_ || wants_menu;
  if (ImGui::IsItemHovered()) tooltip(column_help(heading, *table.rows()[cursor_.row]));
  const ImU32 colour = is_selected ? colours().text : colours().dim;
  if (heading.is_numeric()) {
    paint_text_right({text_left, min.y}, max - px(8, 0), heading.id, colour, Font::key);
  } else {
    paint_text(min + px(8, 0), max - ImVec2(arrow, 0), heading.id, colour, Font::key);
  }
  draw_sort_arrow(setup, heading, min, max, arrow);
  ImGui::PopClipRect();
}

void TableGrid::draw_column_menu(const TableModel& table, TableSetup& setup) const {
  const SheetColumn& column = table.columns()[cursor_.column];
  if (ImGui::MenuItem("Sort, smallest first")) sort_table_by(setup, column, false);
  if (ImGui::MenuItem("Sort, largest first")) sort_table_by(setup, column, true);
  if (ImGui::MenuItem("Wider", "Alt+Shift+Right")) widen_columns(table, setup, 1);
  if (ImGui::MenuItem("Narrower", "Alt+Shift+Left")) widen_columns(table, setup, -1);
  if (ImGui::MenuItem("Fit all columns", nullptr, false, !setup.widths.empty()))
    setup.widths.clear();
  const bool moves = ImGui::MenuItem("Move the column left", nullptr, false, cursor_.column > 1);
  const bool hides = ImGui::MenuItem("Hide the column", nullptr, false, cursor_.column > 0);
  if (!moves && !hides) return;
  setup.columns = table.column_ids();
  const auto place = setup.columns.begin() + static_cast<ptrdiff_t>(cursor_.column);
  if (moves) std::iter_swap(place, place - 1);
  if (hides) setup.columns.erase(place);
}

}  // namespace arcsmith
