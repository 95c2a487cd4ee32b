#include "editor/panels/table/table_model.hpp"

#include <algorithm>
#include <utility>

#include "search/facets.hpp"

namespace arcsmith {
namespace {

// Widens `first` and `last` to take in `more`. It returns those that then lie between unasked.
std::vector<size_t> gaps_after_widening(size_t& first, size_t& last, const std::set<size_t>& more) {
  std::vector<size_t> gaps;
  if (more.empty()) return gaps;
  const size_t from = std::exchange(first, std::min(first, *more.begin()));
  const size_t to = std::exchange(last, std::max(last, *more.rbegin()));
  for (size_t each = first; each <= last; ++each) {
    if ((each < from || each > to) && !more.contains(each)) gaps.push_back(each);
  }
  return gaps;
}

std::vector<size_t> numbers_but_gaps(size_t first, size_t last, const std::vector<size_t>& gaps) {
  std::vector<size_t> all;
  for (size_t each = first; each <= last; ++each) {
    if (!std::ranges::binary_search(gaps, each)) all.push_back(each);
  }
  return all;
}

}  // namespace

CellRange CellRange::between(TableCell a, TableCell b, const std::set<size_t>& more_rows,
                             const std::set<size_t>& more_columns) {
  CellRange range{{std::min(a.row, b.row), std::min(a.column, b.column)},
                  {std::max(a.row, b.row), std::max(a.column, b.column)}};
  range.rows_left_out = gaps_after_widening(range.first.row, range.last.row, more_rows);
  range.columns_left_out = gaps_after_widening(range.first.column, range.last.column, more_columns);
  return range;
}

bool CellRange::holds(TableCell cell) const {
  return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
         cell.column <= last.column && !std::ranges::binary_search(rows_left_out, cell.row) &&
         !std::ranges::binary_search(columns_left_out, cell.column);
}

std::vector<size_t> CellRange::row_numbers() const {
  return numbers_but_gaps(first.row, last.row, rows_left_out);
}

std::vector<size_t> CellRange::column_numbers() const {
  return numbers_but_gaps(first.column, last.column, columns_left_out);
}

std::vector<TableCell> CellRange::cells() const {
  const std::vector<size_t> selected_columns = column_numbers();
  std::vector<TableCell> all;
  for (const size_t row : row_numbers()) {
    for (const size_t column : selected_columns) all.push_back({row, column});
  }
  return all;
}

std::vector<std::string> TableModel::column_ids() const {
  std::vector<std::string> ids(columns_.size());
  std::ranges::transform(columns_, ids.begin(), &SheetColumn::id);
  return ids;
}

bool TableModel::has_loot() const {
  return std::ranges::count(columns_, SheetColumn::Is::loot, &SheetColumn::is) > 0;
}

std::vector<const CatalogRow*> TableModel::rows_as_before(
    const std::vector<const CatalogRow*>& found) const {
  std::vector<const CatalogRow*> rows;
  std::vector<bool> is_listed(catalog_.size());
  for (const RowName& known : names_) {
    const size_t index =
        std::ranges::lower_bound(catalog_, std::string_view(known.name), {}, &CatalogRow::name) -
        catalog_.begin() + known.earlier;
    if (index >= catalog_.size() || catalog_[index].name != known.name) continue;
    is_listed[index] = true;
    rows.push_back(&catalog_[index]);
  }
  std::ranges::copy_if(found, std::back_inserter(rows),
                       [&](const CatalogRow* row) { return !is_listed[row - catalog_.data()]; });
  return rows;
}

void TableModel::remember_rows() {
  names_.clear();
  for (const CatalogRow* row : rows_) {
    RowName& known = names_.emplace_back(RowName{std::string(row->name)});
    while (row != catalog_.data() && (--row)->name == known.name) ++known.earlier;
  }
}

void TableModel::find_rows(Ui& ui, const TableSetup& setup, bool keeps_order) {
  const QueryScope scope = query_scope(ui, catalog_);
  const Result<Query> query = Query::parse(setup.query, scope);
  const std::vector<const CatalogRow*> found =
      query ? query->rows_of(catalog_) : std::vector<const CatalogRow*>();
  rows_ = keeps_order ? rows_as_before(found) : found;
  stale_rows_ = std::ssize(rows_) - std::ssize(found);
  if (rows_.empty()) no_match_ = explain_no_match(setup.query, scope, searched_noun(setup.kind));
}

void TableModel::choose_columns(const TableSetup& setup) {
  columns_ = usual_columns(setup.query, setup.kind, rows_);
  if (setup.columns.empty()) return;
  columns_.resize(1);
  for (const std::string& id : setup.columns) {
    const Result<SheetColumn> column = sheet_column(id, setup.kind, catalog_);
    if (column && std::ranges::count(columns_, *column) == 0) columns_.push_back(*column);
  }
}

void TableModel::sort(const TableSetup& setup) {
  const auto column = std::ranges::find(columns_, setup.sorted_by, &SheetColumn::id);
  waits_to_sort_ =
      column != columns_.end() && column->is == SheetColumn::Is::loot && loot_.is_stale();
  if (column != columns_.end()) sort_sheet_rows(rows_, *reader_, *column, setup.descending);
}

bool TableModel::update_loot(Ui& ui, bool rows_changed) {
  if (!has_loot()) return false;
  if (std::exchange(loot_difficulty_, ui.difficulty) != ui.difficulty || rows_changed) {
    loot_cases_ = sheet_loot_cases(ui.tree(), rows_,
                                   {.difficulty = ui.difficulty, .rolls = kRollsForMeanValue});
    // So that a new order of rows rolls nothing again.
    std::ranges::sort(loot_cases_, {}, &LootCase::name);
  }
  return loot_.update(ui, "Rolling", loot_cases_,
                      [](const Snapshot& tree, const std::vector<LootCase>& cases,
                         Progress& progress) { return mean_loot_values(tree, cases, {progress}); });
}

void TableModel::update(Ui& ui, const TableSetup& setup, std::span<const CatalogRow> catalog) {
  const bool is_edited = tree_ != ui.snapshot() || catalog_.data() != catalog.data();
  const bool is_new_search =
      !searched_ || searched_->kind != setup.kind || searched_->query != setup.query;
  const bool is_new_order = is_new_search || searched_->sorted_by != setup.sorted_by ||
                            searched_->descending != setup.descending;
  const bool has_new_columns =
      is_new_search || searched_->columns != setup.columns || (is_edited && rows_.empty());
  // Only objects are edited here.
  const bool keeps_order =
      !is_new_order && (setup.kind == Kind::archetype || setup.kind == Kind::artifact);
  tree_ = ui.snapshot();
  catalog_ = catalog;
  searched_ = setup;
  const bool has_new_rows = is_edited || is_new_order;
  if (has_new_rows) find_rows(ui, setup, keeps_order);
  if (has_new_columns) choose_columns(setup);
  const bool has_new_loot = update_loot(ui, has_new_rows || has_new_columns);
  if (!has_new_rows && !has_new_columns && !has_new_loot) return;
  reader_.emplace(*tree_, loot_.value());
  const bool sorts = (has_new_rows && !keeps_order) || (has_new_loot && waits_to_sort_);
  if (sorts) sort(setup);
  if (sorts || has_new_rows) remember_rows();
  searches_ += is_new_search ? 1 : 0;
  ++revision_;
}

}  // namespace arcsmith
