#include "loot_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "chances.hpp"
#include "figures.hpp"

namespace arcsmith {
namespace {

// Without ".0" wherever a double holds whole numbers exactly.
Json sum_json(double sum) { return std::abs(sum) < 0x1p53 ? Json(std::llround(sum)) : Json(sum); }

Result<int64_t> case_number(const Json& line, std::string_view key, int64_t usual, int64_t least,
                            int64_t most) {
  const Json given = line.get(key);
  if (given.is_null()) return usual;
  const std::optional<int64_t> number = given.integer();
  if (number && *number >= least && *number <= most) return *number;
  return Error{fmt::format("\"{}\" takes a whole number from {} to {}", key, with_thousands(least),
                           with_thousands(most))};
}

}  // namespace

std::string case_text(const LootCase& loot) {
  return fmt::format("{} {} at difficulty {}", case_kind_name(loot.kind), loot.name,
                     loot.difficulty);
}

Json case_json(const LootCase& loot) {
  return Json::object()
      .set(case_kind_name(loot.kind), loot.name)
      .set("difficulty", loot.difficulty)
      .set("rolls", loot.rolls);
}

Result<LootCase> parse_case(std::string_view line, const LootCase& defaults) {
  const Result<Json> json = Json::parse(line);
  if (!json) return json.error();
  LootCase loot = defaults;
  int names = 0;
  for (const CaseKind kind : kCaseKinds) {
    if (const std::optional<std::string> name = json->get(case_kind_name(kind)).text()) {
      loot.kind = kind;
      loot.name = *name;
      ++names;
    }
  }
  if (names != 1) return Error{R"(a case names one "list", "monster", "chest" or "shop")"};
  const auto difficulty = case_number(*json, "difficulty", loot.difficulty,
                                      -LootCase::kMostDifficulty, LootCase::kMostDifficulty);
  if (!difficulty) return difficulty.error();
  const auto rolls = case_number(*json, "rolls", loot.rolls, 1, LootCase::kMostRolls);
  if (!rolls) return rolls.error();
  loot.difficulty = static_cast<int>(*difficulty);
  loot.rolls = *rolls;
  return loot;
}

Table drops_table(const LootSample& sample) {
  Table table({{"archetype", "Archetype"},
               {"chance", "Chance", true},
               {"margin", "95%", true},
               {"drops", "Drops", true},
               {"units", "Units", true}});
  for (const DropRow& row : sample.rows) {
    table.add({row.archetype,
               {chance_text(row.chance.value), row.chance.value},
               {margin_text(row.chance.margin), row.chance.margin},
               {mean_text(row.drops.value), row.drops.value},
               {mean_text(row.units.value), row.units.value}});
  }
  return table;
}

Json statistics_json(const LootSample& sample) {
  Json json = Json::object();
  for (const auto& [key, moments] : sample.statistics) {
    json.set(key, Json::array().push(sum_json(moments.sum)).push(sum_json(moments.squares)));
  }
  return json;
}

}  // namespace arcsmith
