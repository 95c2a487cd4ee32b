#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/panels/table/table_model.hpp"
#include "edits/fields/bulk_edit.hpp"

// What can be done to the cells of a Table. Each edit is one change, or a refusal.
namespace arcsmith {

struct TableEdit {
  Result<Change> change;
  std::optional<TableCell> refused;
  // Not empty if the author is to see a review first. The change is then not to be used.
  std::vector<CellEdit> to_review;
  std::string label;
};

// `typed` is as in a CellEdit, so nothing removes the lines. "exp = level * 2" goes to that key of
// the rows.
TableEdit type_into_cells(const Snapshot& tree, const TableModel& table, const CellRange& range,
                          std::string_view typed);
// Copies the first row of the range into the others; into a single row, the one above it.
TableEdit fill_cells_down(const Snapshot& tree, const TableModel& table, CellRange range);
// From the range's first cell, and repeated if it fits a whole number of times. Text whose first
// cell is "name" has headings, and goes to the rows and columns that it names.
TableEdit paste_into_cells(const Snapshot& tree, const TableModel& table, CellRange range,
                           std::string_view text);

// With headings, it also has the names.
std::string copy_of_cells(const TableModel& table, const CellRange& range, bool with_headings);

}  // namespace arcsmith
