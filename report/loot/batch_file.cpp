#include "report/loot/batch_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"
#include "report/words/figures.hpp"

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

Result<> check_case_keys(const Json& line) {
  const std::vector<std::string_view> known = {"list", "monster",    "chest",
                                               "shop", "difficulty", "rolls"};
  for (const std::string& key : line.keys()) {
    if (std::ranges::count(known, key) > 0) {
      if (line.get(key).is_null()) return Error{fmt::format("\"{}\" has no value", key)};
      continue;
    }
    const std::string lower = to_lower(key);
    const std::optional<std::string> guess =
        std::ranges::count(known, lower) > 0 ? lower : best_guess(lower, known);
    return Error{
        fmt::format("nothing reads the key {}{}", Json(key).dump(),
                    guess ? did_you_mean(guess)
                          : "; a case has list, monster, chest or shop, and difficulty and rolls")};
  }
  return {};
}

}  // namespace

Result<LootCase> parse_case(const Json& line, const LootCase& defaults) {
  if (const Result<> keys = check_case_keys(line); !keys) return keys.error();
  LootCase loot = defaults;
  int names = 0;
  for (const CaseKind kind : kCaseKinds) {
    const Json name = line.get(case_kind_name(kind));
    if (name.is_null()) continue;
    if (!name.text())
      return Error{fmt::format("\"{}\" takes a name in quotes", case_kind_name(kind))};
    loot.kind = kind;
    loot.name = *name.text();
    ++names;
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
    Result<LootCase> loot = json ? parse_case(*json, defaults) : json.error();
    if (!loot) loot = Error{fmt::format("{}:{}: {}", path, number, loot.error().message)};
    Json asked = json && json->is_object() ? *json : Json::object();
    if (loot) asked.set("difficulty", loot->difficulty);
    cases.push_back({std::move(loot), std::move(asked)});
  }
  return cases;
}

}  // namespace arcsmith
