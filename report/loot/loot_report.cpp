#include "report/loot/loot_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.hpp"
#include "report/loot/chances.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// Without ".0" wherever a double holds whole numbers exactly.
Json sum_json(double sum) { return std::abs(sum) < 0x1p53 ? Json(std::llround(sum)) : Json(sum); }

constexpr std::array<std::string_view, kMeasures.size()> kMeasureKeys = {"value", "drops", "magic",
                                                                         "power"};

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kKeptWords = {{
    {"", ""},
    {"spell", "a spell"},
    {"skill", "a skill"},
    {"trap", "a rune or trap"},
    {"invisible", "invisible"},
    {"is_a_template", "a template for copies"},
    {"alive", "a creature"},
    {"no_pick", "cannot be lifted"},
    {"no_drop", "vanishes with its owner (no_drop)"},
    {"startequip", "vanishes with its owner (startequip)"},
}};

// What is known only of drops that were seen.
Table::Cell seen_cell(const DropRow& row, const std::string& text, double value) {
  return row.seen > 0 ? Table::Cell(text, value) : Table::Cell("", Json());
}

}  // namespace

std::string case_text(const LootCase& loot) {
  return fmt::format("{} {} at difficulty {}", what_rolls(loot), loot.name, loot.difficulty);
}

Json case_json(const LootCase& loot) {
  return Json::object()
      .set(case_kind_name(loot.kind), loot.name)
      .set("difficulty", loot.difficulty);
}

std::string sample_summary(const LootSample& sample) {
  const std::string nothing = sample.nothing.value > 0 ? fmt::format(", nothing in {} of rolls",
                                                                     chance_text(sample.nothing))
                                                       : "";
  return fmt::format("{} drops a roll{}, mean value {}", mean_text(sample.drops), nothing,
                     mean_text(sample.value));
}

Table drops_table(const LootSample& sample, bool shows_share_margins) {
  const auto share_cell = [&](const DropRow& row, const Estimate& share) {
    const std::string margin =
        shows_share_margins ? fmt::format(" ±{:.1f}", share.margin * 100) : "";
    return seen_cell(row, share.value > 0 ? percent_text(share.value) + margin : "", share.value);
  };
  Table table({{"archetype", "Archetype"},
               {"chance", "Chance", true},
               {"chance_margin", ""},
               {"", "Odds", true},
               {"drops", "Drops", true},
               {"drops_margin", ""},
               {"units", "Quantity", true},
               {"units_margin", ""},
               {"value", "Value", true},
               {"value_margin", ""},
               {"magical", "Magical", true},
               {"magical_margin", ""},
               {"cursed", "Cursed", true},
               {"cursed_margin", ""},
               {"artifact", "Artifact", true},
               {"artifact_margin", ""},
               {"seen", ""}});
  for (const DropRow& row : sample.rows) {
    table.add({row.archetype,
               {sample.exact ? percent_text(row.chance.value) : chance_text(row.chance),
                row.chance.value},
               {"", row.chance.margin},
               one_in_text(row.chance.value),
               {mean_text(row.drops.value), row.drops.value},
               {"", row.drops.margin},
               {mean_text(row.units.value), row.units.value},
               {"", row.units.margin},
               seen_cell(row, mean_text(row.value), row.value.value),
               seen_cell(row, "", row.value.margin),
               share_cell(row, row.magical),
               seen_cell(row, "", row.magical.margin),
               share_cell(row, row.cursed),
               seen_cell(row, "", row.cursed.margin),
               share_cell(row, row.artifact),
               seen_cell(row, "", row.artifact.margin),
               row.seen});
  }
  return table;
}

std::string_view kept_key(Kept reason) { return kKeptWords.at(static_cast<size_t>(reason)).first; }
std::string_view kept_text(Kept reason) {
  return kKeptWords.at(static_cast<size_t>(reason)).second;
}

Table abilities_table(const std::vector<DropRow>& abilities) {
  Table table({{"archetype", "Archetype"},
               {"chance", "Chance", true},
               {"chance_margin", ""},
               {"times", "Quantity", true},
               {"why", "Why it is no loot"}});
  for (const DropRow& row : abilities) {
    table.add({row.archetype,
               {chance_text(row.chance), row.chance.value},
               {"", row.chance.margin},
               {mean_text(row.drops.value), row.drops.value},
               {std::string(kept_text(row.kept)), kept_key(row.kept)}});
  }
  return table;
}

Json statistics_json(const LootSample& sample) {
  Json json = Json::object(sample.statistics.size());
  for (const auto& [key, moments] : sample.statistics) {
    json.add(key,
             std::move(Json::array().push(sum_json(moments.sum)).push(sum_json(moments.squares))));
  }
  return json;
}

std::string_view measure_title(Measure measure) {
  constexpr std::array<std::string_view, kMeasures.size()> kTitles = {"Value", "Drops", "Magic",
                                                                      "Item power"};
  return kTitles.at(static_cast<size_t>(measure));
}

std::string histogram_summary(const Histogram& histogram) {
  return fmt::format("mean {}, median {}, 99th percentile {}", mean_text(histogram.mean),
                     with_thousands(histogram.median), with_thousands(histogram.percentile_99));
}

std::string bar_text(const Histogram::Bar& bar) {
  if (bar.least == bar.most) return with_thousands(bar.least);
  return fmt::format("{} to {}", with_thousands(bar.least), with_thousands(bar.most));
}

Table histograms_table(const LootSample& sample) {
  constexpr double kFullBar = 40;
  Table table({{"measure", "Per roll"},
               {"least", ""},
               {"most", ""},
               {"", "Range", true},
               {"rolls", "Rolls", true},
               {"first_roll", "Example roll", true},
               {"", "Share"}});
  for (size_t i = 0; i < kMeasures.size(); ++i) {
    for (const Histogram::Bar& bar : sample.histograms[i].bars) {
      if (bar.rolls == 0) continue;
      const double share = static_cast<double>(bar.rolls) / static_cast<double>(sample.rolls);
      table.add({{std::string(measure_title(kMeasures[i])), kMeasureKeys[i]},
                 bar.least,
                 bar.most,
                 bar_text(bar),
                 bar.rolls,
                 bar.first_roll,
                 fmt::format("{:>7} {}", percent_text(share),
                             std::string(std::lround(share * kFullBar), '#'))});
    }
  }
  return table;
}

Table measures_table(const LootSample& sample) {
  Table table({{"measure", "Per roll"},
               {"mean", "Mean", true},
               {"median", "Median", true},
               {"percentile_99", "99th percentile", true}});
  for (size_t i = 0; i < kMeasures.size(); ++i) {
    const Histogram& histogram = sample.histograms[i];
    table.add({{std::string(measure_title(kMeasures[i])), kMeasureKeys[i]},
               {mean_text(histogram.mean), histogram.mean},
               histogram.median,
               histogram.percentile_99});
  }
  return table;
}

Table curves_table(const LootCurves& curves, const std::vector<std::string>& archetypes) {
  std::vector<Table::Column> columns = {{"difficulty", "Difficulty", true},
                                        {"gate", "Unlocks a list"},
                                        {"value", "Mean value", true},
                                        {"value_margin", ""},
                                        {"nothing", "No drop", true}};
  for (const std::string& name : archetypes)
    columns.push_back({"chance:" + printable(name), name, true});
  Table table(std::move(columns));
  for (const LootCurves::Point& point : curves.points) {
    const bool opens = std::ranges::count(curves.gates, point.difficulty) > 0;
    std::vector<Table::Cell> row = {int64_t{point.difficulty},
                                    {opens ? "yes" : "", opens},
                                    {mean_text(point.value), point.value.value},
                                    {"", point.value.margin},
                                    {chance_text(point.nothing), point.nothing.value}};
    for (const std::string& name : archetypes)
      row.emplace_back(chance_text(point.chance_of(name)), point.chance_of(name).value);
    table.add(std::move(row));
  }
  return table;
}

std::string mean_shift_text(const Shift& shift) {
  if (!shift.moved()) return "0";
  return (shift.difference() > 0 ? "+" : "") + mean_text(shift.difference());
}

Table comparison_table(const LootComparison& comparison) {
  Table table({{"archetype", "Archetype"},
               {"figure", "What"},
               {"before", "Before", true},
               {"after", "After", true},
               {"difference", "Difference", true},
               {"beyond_noise", "Note"}});
  const auto add = [&](std::string_view archetype, std::string_view figure, const Shift& shift,
                       bool is_chance) {
    if (!shift.moved()) return;
    const auto cell = [&](const Estimate& each) {
      return Table::Cell(is_chance ? chance_text(each) : mean_text(each), each.value);
    };
    table.add({archetype,
               figure,
               cell(shift.before),
               cell(shift.after),
               {is_chance ? points_text(shift.difference()) +
                                times_text(shift.before.value, shift.after.value)
                          : mean_shift_text(shift),
                shift.difference()},
               {shift.beyond_noise() ? "" : "within noise", shift.beyond_noise()}});
  };
  add("", "nothing", comparison.nothing, true);
  add("", "mean value", comparison.value, false);
  for (const DropShift& drop : comparison.drops) {
    add(drop.archetype, "chance", drop.chance, true);
    if (!drop.chance.moved()) add(drop.archetype, "units", drop.units, false);
  }
  for (const DropShift& ability : comparison.abilities)
    add(ability.archetype, "ability chance", ability.chance, true);
  return table;
}

}  // namespace arcsmith
