#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/words/json.hpp"
#include "report/words/style.hpp"

namespace arcsmith {

// Rows that can be printed for people and for programs.
class Table {
 public:
  struct Column {
    std::string key;    // In TSV, CSV and JSON. Empty for a column that only people see.
    std::string title;  // For people. Empty for a column that only programs see.
    bool right_aligned = false;
  };

  struct Cell {
    Cell(std::string_view text) : shown(text), value(text) {}
    Cell(const std::string& text) : Cell(std::string_view(text)) {}
    Cell(const char* text) : Cell(std::string_view(text)) {}
    Cell(int64_t number);
    Cell(std::string text, Json exact) : shown(std::move(text)), value(std::move(exact)) {}

    std::string shown;
    Json value;
  };

  explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

  void add(std::vector<Cell> row) { rows_.push_back(std::move(row)); }
  // Adds a first column that has the same cell in every row.
  Table& prefix(Column column, const Cell& cell);
  // Hides a column from people; programs still get it.
  Table& hide(std::string_view key);
  const std::vector<Column>& columns() const { return columns_; }
  const std::vector<std::vector<Cell>>& rows() const { return rows_; }
  // Null if no column has the key.
  const Cell* find(size_t row, std::string_view key) const;
  bool empty() const { return rows_.empty(); }

  std::string text(const Style& style, std::string_view indent = "", bool with_titles = true) const;
  std::string tsv(bool with_keys = true) const;
  std::string csv(bool with_keys = true) const;
  std::string markdown() const;
  // An array with an object per row.
  Json json() const;

 private:
  // The keys, then each row.
  std::vector<std::vector<std::string>> delimited_lines() const;

  std::vector<Column> columns_;
  std::vector<std::vector<Cell>> rows_;
};

// The text, so that Markdown shows it as it is.
std::string markdown_text(std::string_view text);

// Lines of at most `columns` bytes. The first begins with `start`; the others are indented as far.
std::string wrapped_after(const std::string& start, std::string_view text, size_t columns);

}  // namespace arcsmith
