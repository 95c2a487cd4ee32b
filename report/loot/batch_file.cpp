#include "batch_file.hpp"

#include <fmt/core.h>

#include <cmath>

#include "figures.hpp"
#include "file_limits.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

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

// Other keys are printed back, so "Rolls" would be passed over in silence.
Result<LootCase> case_in_line(std::string_view text, const Json& line, const LootCase& defaults) {
  const std::string lower = to_lower(text);
  if (const Result<Json> meant = lower != text ? Json::parse(lower) : Json()) {
    for (const char* key : {"list", "monster", "chest", "shop", "difficulty", "rolls"}) {
      if (line.get(key).is_null() && !meant->get(key).is_null())
        return Error{fmt::format("\"{}\" must be in lower case", key)};
    }
  }
  return parse_case(line, defaults);
}

}  // namespace

Result<LootCase> parse_case(const Json& line, const LootCase& defaults) {
  LootCase loot = defaults;
  int names = 0;
  for (const CaseKind kind : kCaseKinds) {
    if (const std::optional<std::string> name = line.get(case_kind_name(kind)).text()) {
      loot.kind = kind;
      loot.name = *name;
      ++names;
    }
  }
  if (names != 1) return Error{R"(a case names one "list", "monster", "chest" or "shop")"};
  const auto difficulty = case_number(line, "difficulty", loot.difficulty,
                                      -LootCase::kMostDifficulty, LootCase::kMostDifficulty);
  if (!difficulty) return difficulty.error();
  const auto rolls = case_number(line, "rolls", loot.rolls, 1, LootCase::kMostRolls);
  if (!rolls) return rolls.error();
  loot.difficulty = static_cast<int>(*difficulty);
  loot.rolls = *rolls;
  return loot;
}

Result<std::vector<AskedCase>> parse_batch(std::string_view bytes, std::string_view path,
                                           const LootCase& defaults) {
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
  std::vector<AskedCase> cases;
  int number = 0;
  for (const std::string_view line : lines) {
    ++number;
    if (trim(line).empty()) continue;
    const Result<Json> json = Json::parse(line);
    Result<LootCase> loot = json ? case_in_line(line, *json, defaults) : json.error();
    if (!loot) loot = Error{fmt::format("{}:{}: {}", path, number, loot.error().message)};
    Json asked = json && json->is_object() ? *json : Json::object();
    if (loot) asked.set("difficulty", loot->difficulty);
    cases.push_back({std::move(loot), std::move(asked)});
  }
  return cases;
}

}  // namespace arcsmith
