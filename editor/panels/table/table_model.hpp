#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "editor/shared/rows/table_setup.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/query_field.hpp"
#include "report/spreadsheet/spreadsheet.hpp"

namespace arcsmith {

struct TableCell {
  size_t row = 0;
  size_t column = 0;

  bool operator==(const TableCell&) const = default;
};

// Both corners are included.
struct CellRange {
  TableCell first;
  TableCell last;
  // Those between the corners that are not in it, sorted.
  std::vector<size_t> rows_left_out;
  std::vector<size_t> columns_left_out;

  // From corner to corner, and also the rows and columns that are named.
  static CellRange between(TableCell a, TableCell b, const std::set<size_t>& more_rows,
                           const std::set<size_t>& more_columns);
  size_t rows() const { return last.row - first.row + 1 - rows_left_out.size(); }
  size_t columns() const { return last.column - first.column + 1 - columns_left_out.size(); }
  bool holds(TableCell cell) const;
  std::vector<size_t> row_numbers() const;
  std::vector<size_t> column_numbers() const;
  // Row by row.
  std::vector<TableCell> cells() const;
  bool operator==(const CellRange&) const = default;
};

// The rows and columns of a Table. An edit moves no row, even if the row no longer matches or is
// now out of order: only a new search or a new order does.
class TableModel {
 public:
  // Call in each frame, before all else.
  void update(Ui& ui, const TableSetup& setup, std::span<const CatalogRow> catalog);
  void search_again() { searched_.reset(); }

  const std::vector<const CatalogRow*>& rows() const { return rows_; }
  // The first is the name.
  const std::vector<SheetColumn>& columns() const { return columns_; }
  std::vector<std::string> column_ids() const;
  const SheetReader& reader() const { return *reader_; }
  SheetCell cell(TableCell at) const { return reader_->cell(*rows_[at.row], columns_[at.column]); }
  const NoMatch& no_match() const { return no_match_; }
  bool has_loot() const;
  bool is_loot_stale() const { return loot_.is_stale(); }
  int64_t rows_that_no_longer_match() const { return stale_rows_; }

  // The first counter changes with any figure, the second when the rows are searched for anew.
  int revision() const { return revision_; }
  int searches() const { return searches_; }

 private:
  // Artifacts share names, so it takes a count to find one again.
  struct RowName {
    std::string name;
    size_t earlier = 0;
  };

  void find_rows(Ui& ui, const TableSetup& setup, bool keeps_order);
  std::vector<const CatalogRow*> rows_as_before(const std::vector<const CatalogRow*>& found) const;
  void choose_columns(const TableSetup& setup);
  void sort(const TableSetup& setup);
  bool update_loot(Ui& ui, bool rows_changed);
  void remember_rows();

  SnapshotPtr tree_;
  std::span<const CatalogRow> catalog_;
  std::optional<TableSetup> searched_;
  std::vector<const CatalogRow*> rows_;
  std::vector<RowName> names_;
  std::vector<SheetColumn> columns_;
  std::optional<SheetReader> reader_;
  NoMatch no_match_;
  std::vector<LootCase> loot_cases_;
  LiveJob<LootValues, std::vector<LootCase>> loot_;
  int loot_difficulty_ = 0;
  bool waits_to_sort_ = false;
  int64_t stale_rows_ = 0;
  int revision_ = 0;
  int searches_ = 0;
};

}  // namespace arcsmith
