#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/panels/table/edit_review.hpp"
#include "editor/panels/table/table_grid.hpp"
#include "editor/shared/rows/row_place.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

void TableGrid::move_to(TableCell cell, bool extends) {
  to_show_ = corner_ = cell;
  if (!extends) {
    cursor_ = cell;
    more_rows_.clear();
    more_columns_.clear();
  }
  refused_.reset();
}

bool TableGrid::submit(Ui& ui, TableEdit edit) {
  redraw_in(0);
  refused_ = edit.refused;
  if (refused_) to_show_ = refused_;
  if (!edit.to_review.empty()) {
    review_edit(ui, std::move(edit.to_review), std::move(edit.label));
    return false;
  }
  const bool is_made = static_cast<bool>(edit.change);
  if (is_made && edit.change->empty()) ui.tell("The cells have those values already");
  ui.submit(std::move(edit.change));
  return is_made;
}

void TableGrid::copy(Ui& ui, const TableModel& table, bool with_headings) const {
  const CellRange range = selection();
  ui.copy(copy_of_cells(table, range, with_headings),
          counted(static_cast<int64_t>(range.rows() * range.columns()), "cell"));
}

void TableGrid::paste(Ui& ui, const TableModel& table) {
  const char* text = ImGui::GetClipboardText();
  submit(ui, paste_into_cells(ui.tree(), table, selection(), text != nullptr ? text : ""));
}

void TableGrid::begin_editing(Ui& ui, const TableModel& table) {
  const std::string text = to_utf8(table.cell(cursor_).text);
  if (table.columns()[cursor_.column].is != SheetColumn::Is::field ||
      text.find('\n') != std::string::npos)
    return ui.open(place_of_row(*table.rows()[cursor_.row]));
  input_.open(is_arithmetic(trim_left(text, "=")) ? "=" + text : text);
}

void TableGrid::follow_moving_keys(const TableModel& table) {
  struct Move {
    ImGuiKey key;
    ptrdiff_t down;
    ptrdiff_t right;
  };
  const ImGuiIO& io = ImGui::GetIO();
  const ptrdiff_t rows = std::ssize(table.rows());
  const ptrdiff_t columns = std::ssize(table.columns());
  const ptrdiff_t stride = io.KeyCtrl ? rows + columns : 1;
  const auto [first, end] = layout_.visible_rows();
  const ptrdiff_t page = std::max<ptrdiff_t>(static_cast<ptrdiff_t>(end - first) - 2, 1);
  const std::array<Move, 9> moves = {{{ImGuiKey_UpArrow, -stride, 0},
                                      {ImGuiKey_DownArrow, stride, 0},
                                      {ImGuiKey_LeftArrow, 0, -stride},
                                      {ImGuiKey_RightArrow, 0, stride},
                                      {ImGuiKey_PageUp, -page, 0},
                                      {ImGuiKey_PageDown, page, 0},
                                      {ImGuiKey_Home, io.KeyCtrl ? -rows : 0, -columns},
                                      {ImGuiKey_End, io.KeyCtrl ? rows : 0, columns},
                                      {ImGuiKey_Tab, 0, io.KeyShift ? -1 : 1}}};
  for (const Move& move : moves) {
    // With Ctrl, Tab and the page keys switch tabs.
    const bool switches_tabs =
        move.key == ImGuiKey_Tab || move.key == ImGuiKey_PageUp || move.key == ImGuiKey_PageDown;
    if (io.KeyAlt || (io.KeyCtrl && switches_tabs) || !ImGui::IsKeyPressed(move.key)) continue;
    const bool extends = io.KeyShift && move.key != ImGuiKey_Tab;
    const TableCell from = extends ? corner_ : cursor_;
    const auto moved = [](size_t at, ptrdiff_t by, ptrdiff_t count) {
      return static_cast<size_t>(
          std::clamp<ptrdiff_t>(static_cast<ptrdiff_t>(at) + by, 0, count - 1));
    };
    move_to({moved(from.row, move.down, rows), moved(from.column, move.right, columns)}, extends);
  }
}

void TableGrid::follow_keys(Ui& ui, const TableModel& table, TableSetup& setup) {
  const auto pressed = [](ImGuiKeyChord keys) { return ImGui::IsKeyChordPressed(keys); };
  const TableCell last{table.rows().size() - 1, table.columns().size() - 1};
  follow_moving_keys(table);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_A) || pressed(ImGuiMod_Ctrl | ImGuiKey_Space)) {
    cursor_.row = 0;
    corner_.row = last.row;
  }
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_A) || pressed(ImGuiMod_Shift | ImGuiKey_Space)) {
    cursor_.column = 0;
    corner_.column = last.column;
  }
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_C) || pressed(ImGuiMod_Ctrl | ImGuiKey_X))
    copy(ui, table, false);
  if (pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_C)) copy(ui, table, true);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_V)) paste(ui, table);
  if (pressed(ImGuiKey_Delete) || pressed(ImGuiMod_Ctrl | ImGuiKey_X))
    submit(ui, type_into_cells(ui.tree(), table, selection(), ""));
  if (pressed(ImGuiKey_Enter) || pressed(ImGuiKey_KeypadEnter)) begin_editing(ui, table);
  if (ui.take(Ask::duplicate)) submit(ui, fill_cells_down(ui.tree(), table, selection()));
  if (ui.take(Ask::definition)) ui.open(place_of_row(*table.rows()[cursor_.row]));
  for (const auto& [key, direction] :
       {std::pair(ImGuiKey_LeftArrow, -1), {ImGuiKey_RightArrow, 1}}) {
    if (ImGui::GetIO().KeyMods == (ImGuiMod_Alt | ImGuiMod_Shift) && ImGui::IsKeyPressed(key))
      widen_columns(table, setup, direction);
  }
  opens_menu_ = opens_menu_ || is_menu_key_pressed();
  const ImGuiIO& io = ImGui::GetIO();
  // AltGr, which types characters, comes as Ctrl and Alt.
  if (!io.InputQueueCharacters.empty() && io.InputQueueCharacters[0] > ' ' &&
      (!io.KeyCtrl || io.KeyAlt))
    input_.open("");
}

}  // namespace arcsmith
