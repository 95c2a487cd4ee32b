#include "editor/panels/table/table_grid.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "editor/context/look.hpp"
#include "editor/shared/rows/row_place.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {
namespace {

int put_cursor_at_end(ImGuiInputTextCallbackData* data) {
  if (data->EventFlag == ImGuiInputTextFlags_CallbackAlways)
    data->SelectionStart = data->SelectionEnd = data->CursorPos = data->BufTextLen;
  return 0;
}

// Adds a row or column to those selected, or takes it out. It returns the one that gets the cursor,
// and the rest go to `others`.
size_t toggle_among(const std::vector<size_t>& selected, size_t clicked, std::set<size_t>& others) {
  others = {selected.begin(), selected.end()};
  if (others.erase(clicked) > 0 && !others.empty()) clicked = *others.begin();
  others.erase(clicked);
  return clicked;
}

}  // namespace

void CellInput::open(std::string text) {
  text_ = std::move(text);
  frames_open_ = 0;
  had_keyboard_ = false;
}

CellInput::Ends CellInput::ending(bool has_keyboard) const {
  // The Enter that opened it does not count.
  if (frames_open_ == 0) return Ends::not_yet;
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) return Ends::cancelled;
  if (ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
      ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false))
    return Ends::down;
  if (ImGui::IsKeyPressed(ImGuiKey_Tab)) return Ends::right;
  if (has_keyboard)
    return ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S) ? Ends::stays : Ends::not_yet;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return Ends::stays;
  constexpr int kFramesToGetKeyboard = 5;
  return had_keyboard_ || frames_open_ > kFramesToGetKeyboard ? Ends::cancelled : Ends::not_yet;
}

CellInput::Ends CellInput::draw(ImVec2 min, ImVec2 size) {
  if (frames_open_ == 0) {
    text_ += take_typed_text().value_or("");
    focus_next_field();
  }
  if (!had_keyboard_) redraw_in(0);
  const FontScope font(Font::mono);
  ImGui::SetCursorScreenPos(min);
  ImGui::SetNextItemWidth(size.x);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), (size.y - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, 0);
  ImGui::InputText("##Cell", &text_,
                   ImGuiInputTextFlags_CallbackCompletion |
                       (had_keyboard_ ? 0 : ImGuiInputTextFlags_CallbackAlways),
                   put_cursor_at_end);
  ImGui::PopStyleVar(2);
  canvas().AddRect(min, min + size, colours().accent, 0, 0, px(2));
  const bool has_keyboard = ImGui::IsItemActive();
  const Ends ends = ending(has_keyboard);
  had_keyboard_ = had_keyboard_ || has_keyboard;
  ++frames_open_;
  if (ends == Ends::not_yet) return ends;
  if (has_keyboard) stop_typing();
  close();
  return ends;
}

void TableGrid::fit_selection(const TableModel& table) {
  if (std::exchange(searches_, table.searches()) != table.searches()) {
    input_.close();
    move_to({0, cursor_.column}, false);
  }
  const auto wanted = std::ranges::find(table.columns(), wanted_column_, &SheetColumn::id);
  if (wanted != table.columns().end()) {
    move_to({cursor_.row, static_cast<size_t>(wanted - table.columns().begin())}, false);
    wanted_column_.clear();
  }
  for (TableCell* cell : {&cursor_, &corner_, to_show_ ? &*to_show_ : &cursor_})
    *cell = {std::min(cell->row, table.rows().size() - 1),
             std::min(cell->column, table.columns().size() - 1)};
  more_rows_.erase(more_rows_.lower_bound(table.rows().size()), more_rows_.end());
  more_columns_.erase(more_columns_.lower_bound(table.columns().size()), more_columns_.end());
}

void TableGrid::toggle_row(size_t row) {
  cursor_.row = corner_.row = toggle_among(selection().row_numbers(), row, more_rows_);
}

void TableGrid::toggle_column(size_t column) {
  cursor_.column = corner_.column =
      toggle_among(selection().column_numbers(), column, more_columns_);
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
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::GetIO().KeyCtrl) {
    toggle_row(pointed.row);
  } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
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
  const float wanted = std::max(
      {layout_.width(cursor_.column), text_width(input_.text(), Font::mono) + px(48), px(96)});
  const ImVec2 size{std::min(wanted, layout_.view_max().x - layout_.view_min().x),
                    TableLayout::row_height()};
  const ImVec2 min = ImMax(ImMin(layout_.cell_min(cursor_), layout_.view_max() - size),
                           {layout_.view_min().x, layout_.body_min().y});
  const CellInput::Ends ends = input_.draw(min, size);
  if (ends == CellInput::Ends::not_yet || ends == CellInput::Ends::cancelled) return;
  if (!submit(ui, type_into_cells(ui.tree(), table, selection(), input_.text()))) return;
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S)) ui.request_save();
  if (selection().first != selection().last) return;
  if (ends == CellInput::Ends::down) move_to({cursor_.row + 1, cursor_.column}, false);
  if (ends == CellInput::Ends::right) move_to({cursor_.row, cursor_.column + 1}, false);
}

void TableGrid::draw_menu(Ui& ui, const TableModel& table, TableSetup& setup) {
  if (std::exchange(opens_menu_, false)) {
    ImGui::OpenPopup("cell menu");
    if (is_menu_key_pressed())
      ImGui::SetNextWindowPos(ImMin(layout_.cell_max(cursor_), layout_.view_max() - px(280, 400)));
  }
  if (!ImGui::BeginPopup("cell menu")) return;
  const CellRange range = selection();
  const bool has_objects = is_object_row(*table.rows().front());
  if (ImGui::MenuItem("Copy", "Ctrl+C")) copy(ui, table, false);
  if (ImGui::MenuItem("Copy with headings", "Ctrl+Shift+C")) copy(ui, table, true);
  if (ImGui::MenuItem("Paste", "Ctrl+V", false, has_objects)) paste(ui, table);
  if (ImGui::MenuItem("Fill down", "Ctrl+D", false, has_objects))
    submit(ui, fill_cells_down(ui.tree(), table, range));
  if (ImGui::MenuItem("Remove the values", "Delete", false, has_objects))
    submit(ui, type_into_cells(ui.tree(), table, range, ""));
  ImGui::Separator();
  draw_column_menu(table, setup);
  ImGui::Separator();
  if (ImGui::MenuItem("Open the row", "F12")) ui.open(place_of_row(*table.rows()[cursor_.row]));
  if (ImGui::MenuItem("Edit together", nullptr, false,
                      setup.kind == Kind::archetype && range.rows() > 1)) {
    std::vector<const CatalogRow*> rows;
    for (const size_t row : range.row_numbers()) rows.push_back(table.rows()[row]);
    edit_rows_together(ui, rows);
  }
  ImGui::EndPopup();
}

void TableGrid::draw(Ui& ui, const TableModel& table, TableSetup& setup, ImVec2 size) {
  fit_selection(table);
  layout_.measure(table, setup);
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
    follow_keys(ui, table, setup);
  }
  follow_mouse(ui, table);
  painter_.paint(ui, table, layout_, {selection(), cursor_, refused_, had_focus, setup.tinted});
  if (input_.is_open()) draw_input(ui, table);
  fit_selection(table);
  draw_headings(table, setup);
  if (const auto cell = std::exchange(to_show_, std::nullopt)) layout_.scroll_to(*cell);
  draw_menu(ui, table, setup);
  ImGui::EndChild();
}

}  // namespace arcsmith
