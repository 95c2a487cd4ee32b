#include "edits/table/pasted_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/lines.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostPastedBytes = size_t{16} << 20U;

// Text that a spreadsheet would run, behind any number of the apostrophes that keep it from that.
bool needs_apostrophe(std::string_view cell) {
  const std::string_view bare = trim_left(cell, "'");
  return bare.find_first_of("=+-@") == 0 && !parse_real(bare);
}

// The offset of the quote that ends the quoted text at the start of `rest`.
size_t closing_quote(std::string_view rest) {
  size_t at = rest.find('"', 1);
  while (at != std::string_view::npos && rest.substr(at + 1).starts_with('"'))
    at = rest.find('"', at + 2);
  return at;
}

// Takes a cell off `rest`, up to its tab or line end. Nothing if its quote is never closed.
std::optional<std::string> take_pasted_cell(std::string_view& rest) {
  size_t end = std::min(rest.find_first_of("\t\n"), rest.size());
  std::string cell(trim(rest.substr(0, end), " "));
  if (rest.starts_with('"')) {
    const size_t quote = closing_quote(rest);
    if (quote == std::string_view::npos) return std::nullopt;
    // Otherwise the quotes are part of the text, as in: "Sting" the dagger
    if (quote + 1 == rest.size() || rest[quote + 1] == '\t' || rest[quote + 1] == '\n') {
      cell = replace_all(rest.substr(1, quote - 1), "\"\"", "\"");
      end = quote + 1;
    }
  }
  rest.remove_prefix(end);
  return cell.starts_with('\'') && needs_apostrophe(cell) ? cell.substr(1) : cell;
}

Result<std::string> checked_pasted_text(std::string_view text) {
  if (text.size() > kMostPastedBytes) return Error{"the pasted text is larger than 16 MB"};
  if (looks_like_utf16(text) || text.find('\0') != std::string_view::npos)
    return Error{"the pasted text is UTF-16 or no text at all; copy the cells again"};
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const std::string plain = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
  const std::string_view lines = trim_right(plain, " \n");
  if (lines.empty()) return Error{"there is nothing to paste"};
  return std::string(lines);
}

// The digits of "1,234,567", if each group but the first has three.
std::optional<std::string> without_grouping(std::string_view whole) {
  const size_t first = whole.find_first_of(",. ");
  if (first == std::string_view::npos) return std::string(whole);
  if (first == 0 || first > 3 || whole.starts_with('0')) return std::nullopt;
  std::string digits(whole.substr(0, first));
  for (const std::string_view group : split(whole.substr(first + 1), whole[first])) {
    if (group.size() != 3 || !std::ranges::all_of(group, is_digit)) return std::nullopt;
    digits += group;
  }
  return digits;
}

std::string with_plain_signs(std::string_view text) {
  std::string plain = replace_all(text, "\u2212", "-");
  for (const std::string_view space : {"\u00A0", "\u202F", "\u2009", "\u2019", "'"})
    plain = replace_all(plain, space, " ");
  return std::string(trim(plain));
}

}  // namespace

Result<CellGrid> parse_pasted_table(std::string_view text) {
  const Result<std::string> plain = checked_pasted_text(text);
  if (!plain) return plain.error();
  CellGrid grid(1);
  for (std::string_view rest = *plain;; rest.remove_prefix(1)) {
    std::optional<std::string> cell = take_pasted_cell(rest);
    if (!cell)
      return Error{
          fmt::format("row {} of the pasted text opens a quote that is never closed", grid.size())};
    grid.back().push_back(std::move(*cell));
    if (rest.starts_with('\t')) continue;
    if (grid.back().size() != grid.front().size()) {
      return Error{fmt::format(
          "the rows of the pasted text differ in length: row 1 has {} and row {} has {}",
          grid.front().size(), grid.size(), grid.back().size())};
    }
    if (rest.empty()) return grid;
    grid.emplace_back();
  }
}

std::string tab_separated(const CellGrid& cells) {
  std::string text;
  for (std::vector<std::string> line : cells) {
    for (std::string& cell : line) {
      if (needs_apostrophe(cell)) cell.insert(0, "'");
      // An empty line at the end would be no row.
      const bool needs_quotes =
          cell.empty() ? line.size() == 1
                       : cell.find_first_of("\t\n\"") != std::string::npos || trim(cell) != cell;
      if (needs_quotes) cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
    }
    text += join(line, "\t") + "\n";
  }
  return text;
}

Result<std::string> plain_number(std::string_view text, bool is_whole) {
  const std::string signed_text = with_plain_signs(text);
  const std::string sign = signed_text.starts_with('-') ? "-" : "";
  const std::string_view body =
      std::string_view(signed_text).substr(signed_text.find_first_of("+-") == 0 ? 1 : 0);
  if (body.find_first_not_of("0123456789,. ") != std::string_view::npos ||
      std::ranges::none_of(body, is_digit))
    return std::string(text);
  const size_t last = body.find_last_of(",.");
  const std::optional<std::string> grouped = without_grouping(body);
  if (grouped && last != std::string_view::npos && last == body.find_first_of(",.")) {
    // One mark before three digits is ambiguous. Accept only what we write ourselves: a point in a
    // real, or a comma in a whole number.
    if (is_whole == (body[last] == '.')) {
      return Error{fmt::format(
          "'{}' may have a decimal {} or a thousands separator; paste it without either", text,
          is_whole ? "point" : "comma")};
    }
    if (!is_whole) return sign + std::string(body);
  }
  if (grouped) return sign + *grouped;
  const std::optional<std::string> whole = without_grouping(body.substr(0, last));
  std::string_view fraction = last == std::string_view::npos ? "" : body.substr(last + 1);
  if (!whole || !std::ranges::all_of(fraction, is_digit) || body.find(body[last]) != last)
    return Error{fmt::format("'{}' has a separator where no number has one", text)};
  if (is_whole) fraction = trim_right(fraction, "0");
  if (is_whole && !fraction.empty())
    return Error{fmt::format("'{}' has a decimal {}, but this is a whole number", text,
                             body[last] == ',' ? "comma" : "point")};
  return sign + (whole->empty() ? "0" : *whole) + (fraction.empty() ? "" : ".") +
         std::string(fraction);
}

}  // namespace arcsmith
