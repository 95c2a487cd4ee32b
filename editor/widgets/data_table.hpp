#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// Draws one of the tables that the command line prints, with sorting and a filter. A row whose
// "beyond_noise" is false is grey.
class DataTable {
 public:
  // The column with the key `named_by` holds an archetype, or what the row's "kind" says.
  // It gets a picture, and a double click or F12 opens it.
  explicit DataTable(std::string named_by = "") : named_by_(std::move(named_by)) {}

  // The order and the filter stay.
  void show(Table table);
  const Table& table() const { return table_; }

  void draw_filter(const char* hint, float width);
  // It returns the row of the table that was clicked. Rows of the name `lit` are marked.
  std::optional<size_t> draw(Ui& ui, const char* id, ImVec2 size = {}, std::string_view lit = "");

 private:
  void arrange();
  void measure();
  float width_in(float room, size_t place) const;
  void draw_headings();
  bool draw_row(Ui& ui, size_t row, std::string_view lit) const;
  void draw_cell(Ui& ui, size_t row, size_t column, ImVec2 min, ImU32 colour) const;
  Kind kind_in(size_t row) const;
  float row_height() const;

  std::string named_by_;
  Table table_{{}};
  std::string filter_;
  std::vector<size_t> columns_;  // Those that people see.
  std::vector<float> widths_;    // In logical pixels; empty until they are measured.
  std::vector<size_t> rows_;     // Filtered and sorted.
  std::string sorted_by_;        // A title.
  bool descending_ = false;
};

}  // namespace arcsmith
