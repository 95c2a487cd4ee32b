#include "table_grid.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "controls.hpp"
#include "facets.hpp"
#include "form.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "row_place.hpp"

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
  paint_text(ImGui::GetItemRectMin() + px(4, 0), ImGui::GetItemRectMax(),
             is_sorted ? direction : icon::kSwap, is_sorted ? colours().accent : colours().dim,
             Font::caption);
}

}  // namespace

void TableGrid::fit_selection(const TableModel& table) {
  if (std::exchange(searches_, table.searches()) != table.searches()) {
    input_.close();
    move_to({0, 1}, false);
  }
  const auto wanted = std::ranges::find(table.columns(), wanted_column_, &SheetColumn::id);
  if (wanted != table.columns().end()) {
    move_to({cursor_.row, static_cast<size_t>(wanted - table.columns().begin())}, false);
    wanted_column_.clear();
  }
  for (TableCell* cell : {&cursor_, &corner_, to_show_ ? &*to_show_ : &cursor_})
    *cell = {std::min(cell->row, table.rows().size() - 1),
             std::min(cell->column, table.columns().size() - 1)};
}

void TableGrid::draw_heading(const TableModel& table, TableSetup& setup, size_t column) {
  const SheetColumn& heading = table.columns()[column];
  const IdScope id(static_cast<int>(column));
  const ImVec2 min{layout_.left(column), layout_.view_min().y};
  const ImVec2 max = min + ImVec2(layout_.width(column), TableLayout::heading_height());
  ImGui::PushClipRect({column == 0 ? min.x : layout_.body_min().x, min.y}, layout_.view_max(),
                      true);
  const bool is_selected = selection().holds({cursor_.row, column});
  ImGui::GetWindowDrawList()->AddRectFilled(
      min, max - ImVec2(1, 0), blend(colours().control, colours().accent, is_selected ? 0.16F : 0));
  const float arrow = px(24);
  const float text_left = heading.is_numeric() ? min.x + arrow : min.x;
  ImGui::SetCursorScreenPos({text_left, min.y});
  ImGui::InvisibleButton("##Heading", max - min - ImVec2(arrow, 0));
  const bool wants_menu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (ImGui::IsItemClicked() || (wants_menu && !is_selected)) {
    cursor_ = {0, ImGui::GetIO().KeyShift ? cursor_.column : column};
    corner_ = {table.rows().size() - 1, column};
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

void TableGrid::follow_mouse(Ui& ui, const TableModel& table) {
  const ImVec2 min{layout_.view_min().x, layout_.body_min().y};
  const ImVec2 max = ImMin(layout_.cell_max({table.rows().size() - 1, table.columns().size() - 1}),
                           layout_.view_max());
  ImGui::SetCursorScreenPos(min);
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton("##Cells", ImMax(max - min, {1, 1}));
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  const TableCell pointed = layout_.nearest_cell(ImGui::GetMousePos());
  if (input_.is_open()) return;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    move_to(pointed, ImGui::GetIO().KeyShift);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) begin_editing(ui, table);
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    move_to(pointed, true);
  } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
    if (!selection().holds(pointed)) move_to(pointed, false);
    opens_menu_ = true;
  }
}

void TableGrid::draw_input(Ui& ui, const TableModel& table) {
  // The cell may be out of view, as when a whole column is selected, but what is typed must not be.
  const ImVec2 size{std::max(layout_.width(cursor_.column), px(96)), TableLayout::row_height()};
  const ImVec2 min = ImMax(ImMin(layout_.cell_min(cursor_), layout_.view_max() - size),
                           {layout_.view_min().x, layout_.body_min().y});
  const CellInput::Ends ends = input_.draw(min, size);
  if (ends == CellInput::Ends::not_yet || ends == CellInput::Ends::cancelled) return;
  submit(ui, type_into_cells(ui.tree(), table, selection(), input_.text()));
  if (refused_) return;
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S)) ui.request_save();
  if (cursor_ != corner_) return;
  if (ends == CellInput::Ends::down) move_to({cursor_.row + 1, cursor_.column}, false);
  if (ends == CellInput::Ends::right) move_to({cursor_.row, cursor_.column + 1}, false);
}

void TableGrid::draw_column_menu(const TableModel& table, TableSetup& setup) const {
  const SheetColumn& column = table.columns()[cursor_.column];
  if (ImGui::MenuItem("Sort, smallest first")) sort_table_by(setup, column, false);
  if (ImGui::MenuItem("Sort, largest first")) sort_table_by(setup, column, true);
  const bool moves = ImGui::MenuItem("Move the column left", nullptr, false, cursor_.column > 1);
  const bool hides = ImGui::MenuItem("Hide the column", nullptr, false, cursor_.column > 0);
  if (!moves && !hides) return;
  setup.columns = table.column_ids();
  const auto place = setup.columns.begin() + static_cast<ptrdiff_t>(cursor_.column);
  if (moves) std::iter_swap(place, place - 1);
  if (hides) setup.columns.erase(place);
}

void TableGrid::draw_menu(Ui& ui, const TableModel& table, TableSetup& setup) {
  if (std::exchange(opens_menu_, false)) {
    ImGui::OpenPopup("cell menu");
    if (is_menu_key_pressed())
      ImGui::SetNextWindowPos(ImMin(layout_.cell_max(cursor_), layout_.view_max() - px(240, 320)));
  }
  if (!ImGui::BeginPopup("cell menu")) return;
  const CellRange range = selection();
  const bool has_objects = is_object_row(*table.rows().front());
  if (ImGui::MenuItem("Copy", "Ctrl+C")) copy(ui, table, false);
  if (ImGui::MenuItem("Copy with headings", "Ctrl+Shift+C")) copy(ui, table, true);
  if (ImGui::MenuItem("Paste", "Ctrl+V", false, has_objects)) paste(ui, table);
  if (ImGui::MenuItem("Fill down", "Ctrl+D", false, has_objects))
    submit(ui, fill_cells_down(ui.tree(), table, range));
  if (ImGui::MenuItem("Unset", "Delete", false, has_objects))
    submit(ui, type_into_cells(ui.tree(), table, range, ""));
  ImGui::Separator();
  draw_column_menu(table, setup);
  ImGui::Separator();
  if (ImGui::MenuItem("Open the row", "F12")) ui.open(place_of_row(*table.rows()[cursor_.row]));
  if (ImGui::MenuItem("Edit together", nullptr, false,
                      setup.kind == Kind::archetype && range.rows() > 1))
    edit_rows_together(ui, std::span(table.rows()).subspan(range.first.row, range.rows()));
  ImGui::EndPopup();
}

void TableGrid::draw(Ui& ui, const TableModel& table, TableSetup& setup, ImVec2 size) {
  fit_selection(table);
  layout_.measure(table);
  ImGui::SetNextWindowContentSize(layout_.content_size());
  // Without NoNavInputs the arrows would move ImGui's own cursor too.
  ImGui::BeginChild("cells", size, 0,
                    ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoNavInputs);
  layout_.follow_window();
  // The key that asked for the focus is not for the cells.
  const bool had_focus = ImGui::IsWindowFocused() && !ImGui::IsPopupOpen("cell menu");
  if (std::exchange(wants_focus_, false)) {
    ImGui::SetWindowFocus();
    redraw_in(0);
  } else if (had_focus && !input_.is_open()) {
    follow_keys(ui, table);
  }

  follow_mouse(ui, table);
  painter_.paint(ui, table, layout_, {selection(), cursor_, refused_, had_focus, setup.tinted});
  if (input_.is_open()) draw_input(ui, table);
  fit_selection(table);
  for (size_t column = 0; column < table.columns().size(); ++column) {
    if (layout_.is_visible(column)) draw_heading(table, setup, column);
  }
  if (const auto cell = std::exchange(to_show_, std::nullopt)) layout_.scroll_to(*cell);
  draw_menu(ui, table, setup);
  ImGui::EndChild();
}

}  // namespace arcsmith
