#include "editor/panels/table/table_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "edits/table/pasted_table.hpp"
#include "report/words/figures.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

// Gathers the cells of one edit, and stops at the first that is refused.
class TableEditor {
 public:
  explicit TableEditor(const TableModel& table) : table_(table) {}

  // A value to take as it is.
  void put(TableCell at, std::string_view text) {
    const SheetColumn& column = table_.columns()[at.column];
    const bool is_whole = column.field != nullptr && column.field->kind == ValueKind::integer;
    const Result<std::string> plain = column.is == SheetColumn::Is::field && column.is_numeric()
                                          ? plain_number(text, is_whole)
                                          : std::string(text);
    if (!plain) return refuse(at, plain.error().message);
    if (*plain != to_utf8(table_.cell(at).text)) type(at, *plain, true);
  }

  void type(TableCell at, std::string typed, bool is_literal = false) {
    const SheetColumn& column = table_.columns()[at.column];
    if (column.is == SheetColumn::Is::name) return refuse(at, "a name is changed with Rename (F2)");
    if (column.is != SheetColumn::Is::field)
      return refuse(at, "that column is worked out, and cannot be edited");
    calculates_ = calculates_ || (!is_literal && column.is_numeric() &&
                                  (is_arithmetic(typed) || formula_in(column.key, typed)));
    places_.push_back(at);
    edits_.push_back({table_.rows()[at.row]->record, column.key, std::move(typed), is_literal});
  }

  // The table need not have the keys as columns.
  void assign(TableCell at, const Assignment& assignment) {
    calculates_ = true;
    for (const std::string& key : assignment.keys) {
      places_.push_back(at);
      edits_.push_back({table_.rows()[at.row]->record, key, assignment.typed});
    }
  }

  // "Paste into" gives the label "Paste into exp of 5 rows".
  TableEdit finish(const Snapshot& tree, std::string_view verb,
                   std::string_view ending = "") const {
    if (refusal_) return *refusal_;
    const std::string label = fmt::format("{} {}{}", verb, subject(), ending);
    CellReview review;
    TableEdit edit{edit_cells(tree, edits_, label, review)};
    // An edit of several rows has a review if there is more to say than the cells will show.
    const bool has_more_to_say =
        review.misfit_count > 0 || (!review.outcomes.empty() && (calculates_ || has_maps(tree)));
    if (has_more_to_say && places_.front().row != places_.back().row)
      return {Change(), std::nullopt, edits_, label};
    if (!edit.change) edit.refused = places_[review.refused];
    return edit;
  }

 private:
  void refuse(TableCell at, std::string_view cause) {
    if (refusal_) return;
    refusal_ = {cell_refusal(table_.columns()[at.column].id, table_.rows()[at.row]->name, cause),
                at};
  }

  std::string subject() const {
    if (edits_.empty() ||
        std::ranges::count(edits_, edits_.front().key, &CellEdit::key) != std::ssize(edits_))
      return counted_size(edits_, "cell");
    return fmt::format("{} of {}", edits_.front().key,
                       edits_.size() == 1 ? std::string(edits_.front().object.object_name())
                                          : counted_size(edits_, "row"));
  }

  const TableModel& table_;
  std::vector<TableCell> places_;
  std::vector<CellEdit> edits_;
  std::optional<TableEdit> refusal_;
  bool calculates_ = false;
};

Error paste_refusal(std::string_view cause) {
  return {fmt::format("nothing was pasted: {}", cause)};
}

Result<std::vector<size_t>> columns_of_headings(const TableModel& table,
                                                const std::vector<std::string>& headings) {
  std::vector<size_t> columns;
  for (const std::string& heading : headings) {
    const auto column = std::ranges::find_if(table.columns(), [&](const SheetColumn& each) {
      return equal_ignoring_case(each.id, heading);
    });
    if (column == table.columns().end())
      return paste_refusal(fmt::format("the table has no column '{}'; add it first", heading));
    const auto index = static_cast<size_t>(column - table.columns().begin());
    if (std::ranges::count(columns, index) > 0)
      return paste_refusal(fmt::format("the heading '{}' comes twice", heading));
    columns.push_back(index);
  }
  return columns;
}

TableEdit paste_by_names(const Snapshot& tree, const TableModel& table, const CellGrid& grid) {
  const Result<std::vector<size_t>> columns = columns_of_headings(table, grid.front());
  if (!columns) return {columns.error()};
  std::multimap<std::string, size_t> unused_rows;
  for (size_t row = 0; row < table.rows().size(); ++row)
    unused_rows.emplace(to_utf8(table.rows()[row]->name), row);
  TableEditor editor(table);
  for (size_t line = 1; line < grid.size(); ++line) {
    const std::string& name = grid[line].front();
    const size_t count = unused_rows.count(name);
    if (count != 1) {
      return {
          paste_refusal(fmt::format("row {} is for '{}', which {}", line + 1, name,
                                    count > 1 ? "several rows are called; paste without headings"
                                              : "comes twice or is not in the table"))};
    }
    const size_t row = unused_rows.extract(name).mapped();
    for (size_t place = 1; place < columns->size(); ++place) {
      if (table.columns()[(*columns)[place]].is == SheetColumn::Is::field)
        editor.put({row, (*columns)[place]}, grid[line][place]);
    }
  }
  return editor.finish(tree, "Paste into");
}

}  // namespace

TableEdit type_into_cells(const Snapshot& tree, const TableModel& table, const CellRange& range,
                          std::string_view typed) {
  typed = trim(typed);
  const bool is_numeric = table.columns()[range.first.column].is_numeric();
  const bool calculates = is_arithmetic(typed) && is_numeric;
  TableEditor editor(table);
  if (is_assignment(typed) && (is_numeric || range.first.column == 0) &&
      is_object_row(*table.rows().front())) {
    const Result<Assignment> assignment = parse_assignment(typed);
    if (!assignment) return {assignment.error()};
    for (const size_t row : range.row_numbers())
      editor.assign({row, range.first.column}, *assignment);
    return editor.finish(tree, "Change", fmt::format(": {}", typed));
  }
  for (const TableCell at : range.cells()) editor.type(at, std::string(typed));
  if (typed.empty()) return editor.finish(tree, "Unset");
  return editor.finish(tree, calculates ? "Change" : "Set",
                       fmt::format(" {} {}", calculates ? "by" : "to", typed));
}

TableEdit fill_cells_down(const Snapshot& tree, const TableModel& table, CellRange range) {
  if (range.rows() == 1 && range.first.row > 0) --range.first.row;
  TableEditor editor(table);
  for (const TableCell at : range.cells()) {
    const SheetCell source = table.cell({range.first.row, at.column});
    if (at.row == range.first.row) continue;
    if (source.is_set) {
      editor.put(at, to_utf8(source.text));
    } else {
      editor.type(at, "");
    }
  }
  return editor.finish(tree, "Fill down");
}

TableEdit paste_into_cells(const Snapshot& tree, const TableModel& table, CellRange range,
                           std::string_view text) {
  const Result<CellGrid> grid = parse_pasted_table(text);
  if (!grid) return {paste_refusal(grid.error().message)};
  const size_t height = grid->size();
  const size_t width = grid->front().size();
  if (height > 1 && width > 1 &&
      equal_ignoring_case(grid->front().front(), table.columns().front().id))
    return paste_by_names(tree, table, *grid);
  if (range.rows() % height != 0 && !range.rows_left_out.empty()) {
    return {paste_refusal(fmt::format("the text has {}, and {} are selected",
                                      counted_size(*grid, "row"), range.rows()))};
  }
  if (range.columns() % width != 0 && !range.columns_left_out.empty()) {
    return {paste_refusal(fmt::format("the text has {}, and {} are selected",
                                      counted_size(grid->front(), "column"), range.columns()))};
  }
  if (range.rows() % height != 0) range.last.row = range.first.row + height - 1;
  if (range.columns() % width != 0) range.last.column = range.first.column + width - 1;
  if (range.last.row >= table.rows().size() || range.last.column >= table.columns().size()) {
    return {paste_refusal(fmt::format(
        "the text has {} of {}, and from here the table has {} of {}", counted_size(*grid, "row"),
        counted_size(grid->front(), "cell"), table.rows().size() - range.first.row,
        table.columns().size() - range.first.column))};
  }
  TableEditor editor(table);
  size_t place = 0;
  for (const TableCell at : range.cells()) {
    editor.put(at, (*grid)[place / range.columns() % height][place % width]);
    ++place;
  }
  return editor.finish(tree, "Paste into");
}

std::string copy_of_cells(const TableModel& table, const CellRange& range, bool with_headings) {
  std::vector<size_t> columns = range.column_numbers();
  if (with_headings && range.first.column > 0) columns.insert(columns.begin(), 0);
  CellGrid grid;
  if (with_headings) {
    grid.emplace_back();
    for (const size_t column : columns) grid.back().push_back(to_utf8(table.columns()[column].id));
  }
  for (const size_t row : range.row_numbers()) {
    grid.emplace_back();
    for (const size_t column : columns)
      grid.back().push_back(to_utf8(table.cell({row, column}).text));
  }
  return tab_separated(grid);
}

}  // namespace arcsmith
