#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "editor/panels/table/table_edits.hpp"
#include "editor/panels/table/table_layout.hpp"
#include "editor/panels/table/table_painter.hpp"

namespace arcsmith {

// The field in which the cells of a Table are typed.
class CellInput {
 public:
  enum class Ends : uint8_t { not_yet, cancelled, stays, down, right };

  // It also takes the characters that are typed in this frame.
  void open(std::string text);
  bool is_open() const { return frames_open_ >= 0; }
  void close() { frames_open_ = -1; }
  const std::string& text() const { return text_; }

  // Draws the input over the cell. Any result but `not_yet` means that it has closed.
  Ends draw(ImVec2 min, ImVec2 size);

 private:
  Ends ending(bool has_keyboard) const;

  std::string text_;
  int frames_open_ = -1;
  bool had_keyboard_ = false;
};

// The cells of a Table, with their selection, keys and menu.
class TableGrid {
 public:
  // The table has rows. The grid changes the order, the columns and the widths of `setup`.
  void draw(Ui& ui, const TableModel& table, TableSetup& setup, ImVec2 size);
  void focus() { wants_focus_ = true; }
  // Selects the column's first cell, once the table has it.
  void show_column(std::string id) { wanted_column_ = std::move(id); }
  CellRange selection() const {
    return CellRange::between(cursor_, corner_, more_rows_, more_columns_);
  }

 private:
  void fit_selection(const TableModel& table);
  void follow_mouse(Ui& ui, const TableModel& table);
  void toggle_row(size_t row);
  void toggle_column(size_t column);
  void draw_input(Ui& ui, const TableModel& table);
  void draw_menu(Ui& ui, const TableModel& table, TableSetup& setup);

  // In table_headings.cpp.
  void draw_headings(const TableModel& table, TableSetup& setup);
  void draw_heading(const TableModel& table, TableSetup& setup, size_t column);
  void draw_column_edge(const TableModel& table, TableSetup& setup, size_t column) const;
  void draw_column_menu(const TableModel& table, TableSetup& setup) const;
  // The selected columns, by one step. A `direction` is -1 or 1.
  void widen_columns(const TableModel& table, TableSetup& setup, int direction) const;

  // In table_keys.cpp.
  void follow_keys(Ui& ui, const TableModel& table, TableSetup& setup);
  void follow_moving_keys(const TableModel& table);
  void move_to(TableCell cell, bool extends);
  void begin_editing(Ui& ui, const TableModel& table);
  // False if it is refused, or waits for its review.
  bool submit(Ui& ui, TableEdit edit);
  void copy(Ui& ui, const TableModel& table, bool with_headings) const;
  void paste(Ui& ui, const TableModel& table);

  TableLayout layout_;
  TablePainter painter_;
  CellInput input_;
  TableCell cursor_{0, 1};         // Where typing shows.
  TableCell corner_{0, 1};         // The other corner of the selection.
  std::set<size_t> more_rows_;     // Selected with Ctrl+click.
  std::set<size_t> more_columns_;  // Likewise, on their headings.
  std::optional<TableCell> refused_;
  std::optional<TableCell> to_show_;
  std::string wanted_column_;
  int searches_ = 0;
  bool wants_focus_ = false;
  bool opens_menu_ = false;
};

}  // namespace arcsmith
