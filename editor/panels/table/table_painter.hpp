#pragma once

#include <optional>
#include <vector>

#include "editor/panels/table/table_layout.hpp"
#include "search/catalog.hpp"

namespace arcsmith {

// Paints the cells of a Table that are in view.
class TablePainter {
 public:
  struct Marks {
    CellRange selection;
    TableCell cursor;
    std::optional<TableCell> refused;
    bool is_focused = false;
    bool tinted = false;
  };

  void paint(Ui& ui, const TableModel& table, const TableLayout& layout, const Marks& marks);

 private:
  // Of a column's numbers, on a scale on which a few huge ones do not flatten the rest.
  struct Spread {
    double least = 0;
    double most = 0;
  };

  void measure_spreads(const TableModel& table);
  void paint_cell(Ui& ui, const TableModel& table, const TableLayout& layout, TableCell at,
                  const Marks& marks) const;

  std::vector<Spread> spreads_;
  int spreads_revision_ = -1;
  Derived<UnsavedRows, SnapshotPtr> unsaved_;
  const UnsavedRows* is_unsaved_ = nullptr;
};

}  // namespace arcsmith
