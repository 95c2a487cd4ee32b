#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/panels/table/table_model.hpp"

// What can be done to the cells of a Table. Each edit is one change, or a refusal.
namespace arcsmith {

struct TableEdit {
  Result<Change> change;
  std::optional<TableCell> refused;
};

// `typed` is as in a CellEdit, so nothing removes the lines.
TableEdit type_into_cells(const Snapshot& tree, const TableModel& table, CellRange range,
                          std::string_view typed);
// Copies the first row of the range into the others; into a single row, the one above it.
TableEdit fill_cells_down(const Snapshot& tree, const TableModel& table, CellRange range);
// From the range's first cell, and repeated if it fits a whole number of times. Text whose first
// cell is "name" has headings, and goes to the rows and columns that it names.
TableEdit paste_into_cells(const Snapshot& tree, const TableModel& table, CellRange range,
                           std::string_view text);

// With headings, it also has the names.
std::string copy_of_cells(const TableModel& table, CellRange range, bool with_headings);

}  // namespace arcsmith
