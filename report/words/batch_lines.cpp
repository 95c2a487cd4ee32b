#include "report/words/batch_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "base/closest.hpp"
#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

Result<std::vector<BatchLine>> batch_lines(std::string_view bytes, std::string_view path) {
  if (looks_like_utf16(bytes))
    return Error{fmt::format("{}: the file is UTF-16; save it as UTF-8", path)};
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  const std::string text = replace_all(replace_all(bytes, "\r\n", "\n"), "\r", "\n");
  const std::vector<std::string_view> lines = split(text, '\n');
  // Before any is parsed, so that the refusal is quick.
  for (size_t line = 0, count = 0; line < lines.size(); ++line) {
    if (!trim(lines[line]).empty() && ++count > kMaxRecordsInFile) {
      return Error{fmt::format("{}:{}: a batch holds at most {} cases", path, line + 1,
                               with_thousands(kMaxRecordsInFile))};
    }
  }
  std::vector<BatchLine> all;
  for (size_t line = 0; line < lines.size(); ++line) {
    if (!trim(lines[line]).empty())
      all.push_back({static_cast<int>(line) + 1, Json::parse(lines[line])});
  }
  return all;
}

Result<int64_t> case_number(const Json& line, std::string_view key, int64_t usual, int64_t least,
                            int64_t most) {
  const Json given = line.get(key);
  if (given.is_null()) return usual;
  // Spreadsheets and scripts write 5 as 5.0. A double holds every number in range exactly.
  const std::optional<double> number = given.number();
  if (number && *number == std::floor(*number) && *number >= static_cast<double>(least) &&
      *number <= static_cast<double>(most))
    return static_cast<int64_t>(*number);
  return Error{fmt::format("\"{}\" takes a whole number from {} to {}", key, with_thousands(least),
                           with_thousands(most))};
}

Result<> check_case_keys(const Json& line, const std::vector<std::string_view>& known,
                         std::string_view which_keys) {
  for (const std::string& key : line.keys()) {
    if (std::ranges::count(known, key) > 0) {
      if (line.get(key).is_null()) return Error{fmt::format("\"{}\" has no value", key)};
      continue;
    }
    const std::string lower = to_lower(key);
    const std::optional<std::string> guess =
        std::ranges::count(known, lower) > 0 ? lower : best_guess(lower, known);
    return Error{fmt::format("nothing reads the key {}{}", Json(key).dump(),
                             guess ? did_you_mean(guess) : fmt::format("; {}", which_keys))};
  }
  return {};
}

}  // namespace arcsmith
