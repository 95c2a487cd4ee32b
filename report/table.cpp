#include "table.hpp"

#include <algorithm>

#include "encoding.hpp"
#include "figures.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

// A spreadsheet would run text that starts like a formula.
std::string delimited_cell(const Json& value) {
  const std::optional<std::string> text = value.text();
  if (!text) return value.is_null() ? "" : value.dump();
  const bool like_formula = text->find_first_of("=+-@") == 0;
  return (like_formula ? "'" : "") + printable(*text);
}

}  // namespace

Table::Cell::Cell(int64_t number) : shown(with_thousands(number)), value(number) {}

std::string Table::text(const Style& style, std::string_view indent, bool with_titles) const {
  std::vector<std::string> lines(rows_.size() + 1, std::string(indent));
  for (size_t column = 0; column < columns_.size(); ++column) {
    if (columns_[column].title.empty()) continue;
    std::vector<std::string> cells{with_titles ? printable(columns_[column].title) : ""};
    for (const std::vector<Cell>& row : rows_) cells.push_back(printable(row[column].shown));
    size_t width = 0;
    for (const std::string& cell : cells) width = std::max(width, count_characters(cell));
    for (size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - count_characters(cells[line]), ' ');
      lines[line] += columns_[column].right_aligned ? padding + cells[line] : cells[line] + padding;
      lines[line] += "  ";
    }
  }
  std::string text = with_titles ? style.bold(trim_right(lines[0])) + "\n" : "";
  for (size_t line = 1; line < lines.size(); ++line)
    text.append(trim_right(lines[line])).append("\n");
  return text;
}

std::string Table::tsv() const {
  std::vector<std::vector<std::string>> lines(rows_.size() + 1);
  for (size_t column = 0; column < columns_.size(); ++column) {
    if (columns_[column].key.empty()) continue;
    lines[0].push_back(columns_[column].key);
    for (size_t row = 0; row < rows_.size(); ++row) {
      lines[row + 1].push_back(delimited_cell(rows_[row][column].value));
    }
  }
  std::string text;
  for (const std::vector<std::string>& line : lines) text += join(line, "\t") + "\n";
  return text;
}

Json Table::json() const {
  Json rows = Json::array();
  for (const std::vector<Cell>& row : rows_) {
    Json object = Json::object();
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (!columns_[column].key.empty()) object.set(columns_[column].key, row[column].value);
    }
    rows.push(std::move(object));
  }
  return rows;
}

}  // namespace arcsmith
