#include "report/words/table.hpp"

#include <algorithm>
#include <cctype>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "report/words/figures.hpp"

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

std::vector<std::vector<std::string>> Table::delimited_lines() const {
  std::vector<std::vector<std::string>> lines(rows_.size() + 1);
  for (size_t column = 0; column < columns_.size(); ++column) {
    if (columns_[column].key.empty()) continue;
    lines[0].push_back(columns_[column].key);
    for (size_t row = 0; row < rows_.size(); ++row) {
      lines[row + 1].push_back(delimited_cell(rows_[row][column].value));
    }
  }
  return lines;
}

std::string Table::tsv(bool with_keys) const {
  const std::vector<std::vector<std::string>> lines = delimited_lines();
  std::string text;
  for (size_t line = with_keys ? 0 : 1; line < lines.size(); ++line)
    text += join(lines[line], "\t") + "\n";
  return text;
}

std::string Table::csv(bool with_keys) const {
  std::vector<std::vector<std::string>> lines = delimited_lines();
  std::string text;
  for (size_t line = with_keys ? 0 : 1; line < lines.size(); ++line) {
    for (std::string& cell : lines[line]) {
      // Some spreadsheets split at semicolons.
      if (cell.find_first_of(",;\"") != std::string::npos)
        cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
    }
    text += join(lines[line], ",") + "\n";
  }
  return text;
}

std::string Table::markdown() const {
  std::vector<std::string> lines(rows_.size() + 2, "|");
  for (size_t column = 0; column < columns_.size(); ++column) {
    if (columns_[column].title.empty()) continue;
    lines[0] += " " + markdown_text(columns_[column].title) + " |";
    lines[1] += columns_[column].right_aligned ? "--:|" : "---|";
    for (size_t row = 0; row < rows_.size(); ++row)
      lines[row + 2] += " " + markdown_text(rows_[row][column].shown) + " |";
  }
  return join(lines, "\n") + "\n";
}

Table& Table::hide(std::string_view key) {
  for (Column& column : columns_) {
    if (column.key == key) column.title.clear();
  }
  return *this;
}

const Table::Cell* Table::find(size_t row, std::string_view key) const {
  const auto column = std::ranges::find(columns_, key, &Column::key);
  return key.empty() || column == columns_.end() ? nullptr : &rows_[row][column - columns_.begin()];
}

Table& Table::prefix(Column column, const Cell& cell) {
  columns_.insert(columns_.begin(), std::move(column));
  for (std::vector<Cell>& row : rows_) row.insert(row.begin(), cell);
  return *this;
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

std::string markdown_text(std::string_view text) {
  const std::string plain = printable(text);
  const auto is_letter_at = [&](size_t i) {
    return i < plain.size() && std::isalnum(static_cast<unsigned char>(plain[i])) != 0;
  };
  std::string escaped;
  for (size_t i = 0; i < plain.size(); ++i) {
    const bool is_markup = plain[i] == '_' ? !is_letter_at(i - 1) || !is_letter_at(i + 1)
                                           : std::string_view("\\`*[]<>|~&#$@!").find(plain[i]) !=
                                                 std::string_view::npos;
    if (is_markup) escaped += '\\';
    escaped += plain[i];
  }
  return escaped;
}

std::string wrapped_after(const std::string& start, std::string_view text, size_t columns) {
  std::string lines;
  std::string line = start;
  for (const std::string_view word : words_of(text)) {
    if (line.size() > start.size() && line.size() + word.size() > columns) {
      lines.append(trim_right(line)).append("\n");
      line.assign(start.size(), ' ');
    }
    line.append(word).append(" ");
  }
  return lines.append(trim_right(line)).append("\n");
}

}  // namespace arcsmith
