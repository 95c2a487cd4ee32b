#include "report/loot/batch_file.hpp"

#include <fmt/core.h>

#include <utility>

#include "report/words/batch_lines.hpp"

namespace arcsmith {

Result<LootCase> parse_case(const Json& line, const LootCase& defaults) {
  const Result<> keys =
      check_case_keys(line, {"list", "monster", "chest", "shop", "difficulty", "rolls"},
                      "a case has list, monster, chest or shop, and difficulty and rolls");
  if (!keys) return keys.error();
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
  const Result<std::vector<BatchLine>> lines = batch_lines(bytes, path);
  if (!lines) return lines.error();
  std::vector<AskedCase> cases;
  for (const BatchLine& line : *lines) {
    Result<LootCase> loot = line.json ? parse_case(*line.json, defaults) : line.json.error();
    if (!loot) loot = Error{fmt::format("{}:{}: {}", path, line.number, loot.error().message)};
    Json asked = line.asked();
    if (loot) asked.set("difficulty", loot->difficulty);
    cases.push_back({std::move(loot), std::move(asked)});
  }
  return cases;
}

}  // namespace arcsmith
