#pragma once

#include <imgui.h>

#include <utility>
#include <vector>

#include "editor/context/look.hpp"
#include "editor/panels/table/table_model.hpp"

namespace arcsmith {

// Where the cells of a Table are on the screen. The headings and the first column do not scroll.
class TableLayout {
 public:
  static float row_height() { return px(36); }
  static float heading_height() { return px(28); }

  // Columns that were not resized fit their first rows, and only grow while the columns stay.
  void measure(const TableModel& table, const TableSetup& setup);
  ImVec2 content_size() const;
  // Call first inside the table's window.
  void follow_window();

  ImVec2 view_min() const { return min_; }
  ImVec2 view_max() const { return max_; }
  // The corner under the headings and right of the names.
  ImVec2 body_min() const { return min_ + ImVec2(width(0), heading_height()); }
  float width(size_t column) const { return px(widths_[column]); }
  float left(size_t column) const;
  ImVec2 cell_min(TableCell cell) const;
  ImVec2 cell_max(TableCell cell) const {
    return cell_min(cell) + ImVec2(width(cell.column), row_height());
  }
  // The first in view, and one past the last.
  std::pair<size_t, size_t> visible_rows() const;
  bool is_visible(size_t column) const;
  TableCell nearest_cell(ImVec2 point) const;
  void scroll_to(TableCell cell) const;

 private:
  void fit_columns(const TableModel& table);

  std::vector<SheetColumn> measured_;
  int revision_ = -1;
  std::vector<float> fitted_;  // In logical pixels.
  std::vector<float> widths_;  // Likewise.
  size_t rows_ = 0;
  ImVec2 min_;
  ImVec2 max_;
  ImVec2 scroll_;
};

}  // namespace arcsmith
