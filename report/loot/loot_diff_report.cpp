#include "report/loot/loot_diff_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/loot/map_report.hpp"
#include "report/words/even_fight_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// One figure that has changed, of a list, a monster or an item.
struct MovedFigure {
  enum class Is : uint8_t { chance, mean, whole, level };

  const LootCase* loot = nullptr;  // None for an item's own figure.
  std::string_view archetype;
  std::string_view figure;
  Shift shift;
  Is is = Is::chance;
  const ItemShift* words = nullptr;  // If it is no number.
};
using MovedFigures = std::vector<MovedFigure>;

MovedFigure moved_figure(const LootCase& loot, const DropShift& drop) {
  if (drop.chance.moved()) return {&loot, drop.archetype, "chance", drop.chance};
  return {&loot, drop.archetype, "units", drop.units, MovedFigure::Is::mean};
}

bool is_holder(const CaseShift& shift) { return shift.loot.kind != CaseKind::list; }
bool is_list_shift(const CaseShift& shift) { return !is_holder(shift); }
// A holder's odds repeat those of its list, unless it is the holder that changed.
bool says_something_new(const CaseShift& shift) {
  return !is_holder(shift) || shift.is_itself_changed;
}
bool is_any_shift(const CaseShift&) { return true; }

MovedFigure whole_figure(const LootCase* loot, std::string_view name, std::string_view figure,
                         int64_t before, int64_t after) {
  return {loot,
          name,
          figure,
          {{static_cast<double>(before)}, {static_cast<double>(after)}},
          MovedFigure::Is::whole};
}

// The changed odds of drops and of the entries of gods' lists, or with `of_abilities` of abilities.
MovedFigures moved_odds(const LootDiff& diff, bool (*is_wanted)(const CaseShift&),
                        bool of_abilities = false) {
  MovedFigures figures;
  for (const CaseShift& each : diff.cases) {
    if (!is_wanted(each)) continue;
    for (const DropShift& drop : of_abilities ? each.abilities : each.drops) {
      figures.push_back(moved_figure(each.loot, drop));
      if (of_abilities)
        figures.back().figure = drop.chance.moved() ? "ability chance" : "ability units";
    }
    if (of_abilities) continue;
    for (const EntryShift& entry : each.entries)
      figures.push_back(
          whole_figure(&each.loot, entry.entry, entry.figure, entry.before, entry.after));
  }
  std::ranges::stable_sort(figures, {}, [](const MovedFigure& each) {
    return std::pair(each.is, -static_cast<float>(std::abs(each.shift.difference())));
  });
  return figures;
}

MovedFigures moved_values(const LootDiff& diff) {
  MovedFigures figures;
  for (const CaseShift& each : diff.cases) {
    if (each.value && each.value->moved())
      figures.push_back({&each.loot, "", "mean value", *each.value, MovedFigure::Is::mean});
  }
  std::ranges::stable_sort(figures, std::greater(), [](const MovedFigure& each) {
    return std::pair(each.shift.beyond_noise(), std::abs(each.shift.difference()));
  });
  return figures;
}

MovedFigures moved_items(const std::vector<ItemShift>& items) {
  constexpr std::array<std::string_view, 7> kNames = {
      "stored power",     "computed power", "value",     "weight in the draw",
      "least difficulty", "value factor",   "item power"};
  MovedFigures figures;
  for (const ItemShift& each : items) {
    const std::string_view figure =
        each.key.empty() ? kNames.at(static_cast<size_t>(each.of)) : std::string_view(each.key);
    figures.push_back(whole_figure(nullptr, each.archetype, figure, each.before, each.after));
    if (each.of == ItemShift::Of::words) figures.back().words = &each;
  }
  return figures;
}

MovedFigures moved_levels(const LootDiff& diff) {
  MovedFigures figures = moved_items(diff.even_fights);
  for (MovedFigure& each : figures) each.is = MovedFigure::Is::level;
  return figures;
}

Table::Cell figure_cell(const MovedFigure& figure, const Estimate& estimate) {
  const auto whole = [&] { return static_cast<int64_t>(estimate.value); };
  if (figure.is == MovedFigure::Is::whole) return whole();
  if (figure.is == MovedFigure::Is::level)
    return {even_level_text(static_cast<int>(estimate.value)), whole()};
  return {figure.is == MovedFigure::Is::chance ? chance_text(estimate) : mean_text(estimate),
          estimate.value};
}

Table::Cell difference_cell(const MovedFigure& figure) {
  const double difference = figure.shift.difference();
  const auto whole = static_cast<int64_t>(difference);
  if (figure.is == MovedFigure::Is::whole || figure.is == MovedFigure::Is::level)
    return {with_sign(whole), whole};
  return {figure.is == MovedFigure::Is::chance
              ? points_text(difference) +
                    times_text(figure.shift.before.value, figure.shift.after.value)
              : mean_shift_text(figure.shift),
          difference};
}

// People see only the columns that have something in them.
Table figures_table(const MovedFigures& figures, size_t most_rows = SIZE_MAX) {
  const std::span shown(figures.data(), std::min(figures.size(), most_rows));
  const auto title_if = [&](const char* title, const auto& is_filled) {
    return std::ranges::any_of(shown, is_filled) ? title : "";
  };
  const auto has_case = [](const MovedFigure& each) { return each.loot != nullptr; };
  const auto is_noise = [](const MovedFigure& each) {
    return each.words == nullptr && !each.shift.beyond_noise();
  };
  Table table(
      {{"kind", title_if("Kind", has_case)},
       {"name", title_if("Name", has_case)},
       {"difficulty", title_if("Difficulty", has_case), true},
       {"archetype",
        title_if("Archetype", [](const MovedFigure& each) { return !each.archetype.empty(); })},
       {"figure", "What"},
       {"before", "Before", true},
       {"after", "After", true},
       {"difference", "Difference", true},
       {"beyond_noise", title_if("Note", is_noise)}});
  const Table::Cell blank("", Json());
  for (const MovedFigure& each : shown) {
    const LootCase* loot = each.loot;
    const char* noise = each.is == MovedFigure::Is::level ? "the same" : "within noise";
    table.add({loot ? what_rolls(*loot) : blank,
               loot ? loot->name : blank,
               loot ? int64_t{loot->difficulty} : blank,
               each.archetype,
               each.figure,
               each.words ? each.words->words_before : figure_cell(each, each.shift.before),
               each.words ? each.words->words_after : figure_cell(each, each.shift.after),
               each.words ? blank : difference_cell(each),
               {is_noise(each) ? noise : "", !is_noise(each)}});
  }
  return table;
}

std::string left_out_text(const DiffSection& section, size_t most_rows) {
  return fmt::format("... and {} more",
                     with_thousands(static_cast<int64_t>(section.rows - most_rows)));
}

constexpr std::string_view kNothingMoved =
    "No odds, mean value, item power or combat stat has changed.\n";

// "opal: 0.00% to 4.00%", the case's largest move.
std::string largest_shift_text(const LootDiff& diff, const CaseShift& shift) {
  if (shift.is == CaseShift::Is::added) return "new";
  if (shift.is == CaseShift::Is::removed) return "gone";
  if (shift.drops.empty() && !shift.entries.empty())
    return fmt::format("{}: another {}", shift.entries.front().entry, shift.entries.front().figure);
  if (shift.drops.empty() && !shift.abilities.empty()) return "other abilities";
  if (shift.drops.empty()) {
    const bool fights_otherwise =
        std::ranges::count(diff.fighting, shift.loot.name, &ItemShift::archetype) > 0;
    return fights_otherwise ? "other combat stats" : "the same odds";
  }
  const MovedFigure figure = moved_figure(shift.loot, shift.drops.front());
  const auto text = [&](const Estimate& each) {
    return figure.is == MovedFigure::Is::chance ? percent_text(each.value) : mean_text(each.value);
  };
  return fmt::format("{}: {} to {}{}", figure.archetype, text(figure.shift.before),
                     text(figure.shift.after),
                     figure.is == MovedFigure::Is::chance ? "" : " units");
}

}  // namespace

Table affected_table(const LootDiff& diff, size_t most_rows) {
  Table table({{"kind", "Kind"},
               {"name", "Name"},
               {"difficulty", "Difficulty", true},
               {"largest_move", "Largest change"},
               {"difference", ""}});
  size_t rows = 0;
  for (const CaseShift& each : diff.cases) {
    if (!is_holder(each) || rows++ >= most_rows) continue;
    const double difference =
        each.drops.empty() ? 0 : moved_figure(each.loot, each.drops.front()).shift.difference();
    table.add({what_rolls(each.loot),
               each.loot.name,
               int64_t{each.loot.difficulty},
               largest_shift_text(diff, each),
               {"", difference}});
  }
  return table;
}

std::vector<DiffSection> diff_sections(const LootDiff& diff, size_t most_rows) {
  std::vector<DiffSection> sections;
  const auto add = [&](std::string_view title, const MovedFigures& figures) {
    sections.push_back({title, figures_table(figures, most_rows), figures.size()});
  };
  const MovedFigures own = moved_odds(diff, says_something_new);
  add("Odds", own.empty() ? moved_odds(diff, is_holder) : own);
  add("Abilities", moved_odds(diff, says_something_new, true));
  add("Mean value of a roll (with rare, costly items it is less certain than the ± shows)",
      moved_values(diff));
  add("Items", moved_items(diff.items));
  add("The level for which each is an even fight", moved_levels(diff));
  add("Combat stats", moved_items(diff.fighting));
  sections.push_back({"Monsters, chests, shops and others that this affects",
                      affected_table(diff, most_rows),
                      static_cast<size_t>(std::ranges::count_if(diff.cases, is_holder))});
  sections.push_back(
      {"Maps that this affects",
       touched_maps_table(std::span(diff.maps).first(std::min(diff.maps.size(), most_rows))),
       diff.maps.size()});
  std::erase_if(sections, [](const DiffSection& each) { return each.rows == 0; });
  return sections;
}

std::string loot_diff_text(const LootDiff& diff, size_t most_rows, const Style& style) {
  std::string text;
  for (const DiffSection& section : diff_sections(diff, most_rows)) {
    text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", style.bold(section.title),
                        section.table.text(style, "  "));
    if (section.rows > most_rows)
      text += fmt::format("  {}; see --limit\n", left_out_text(section, most_rows));
  }
  return text.empty() && diff.faults.empty() ? std::string(kNothingMoved) : text;
}

std::string loot_diff_markdown(const LootDiff& diff, size_t most_rows) {
  std::string text = diff.faults.empty() ? "" : "### Breaks the server\n\n";
  for (const Error& fault : diff.faults)
    text += fmt::format("- {}\n", markdown_text(fault.message));
  for (const DiffSection& section : diff_sections(diff, most_rows)) {
    text += fmt::format("{}### {}\n\n{}", text.empty() ? "" : "\n", section.title,
                        section.table.markdown());
    if (section.rows > most_rows) text += fmt::format("\n{}.\n", left_out_text(section, most_rows));
  }
  return text.empty() ? std::string(kNothingMoved) : text;
}

Json loot_diff_json(const LootDiff& diff) {
  Json faults = Json::array();
  for (const Error& fault : diff.faults) faults.push(fault.message);
  return Json::object()
      .set("list_odds", figures_table(moved_odds(diff, is_list_shift)).json())
      .set("holder_odds", figures_table(moved_odds(diff, is_holder)).json())
      .set("abilities", figures_table(moved_odds(diff, is_any_shift, true)).json())
      .set("mean_values", figures_table(moved_values(diff)).json())
      .set("items", figures_table(moved_items(diff.items)).json())
      .set("even_fights", figures_table(moved_items(diff.even_fights)).json())
      .set("fighting", figures_table(moved_items(diff.fighting)).json())
      .set("reaches", affected_table(diff).json())
      .set("maps", touched_maps_table(diff.maps).json())
      .set("faults", std::move(faults));
}

Table loot_diff_table(const LootDiff& diff) {
  MovedFigures all;
  for (const MovedFigures& part :
       {moved_odds(diff, is_list_shift), moved_odds(diff, is_holder),
        moved_odds(diff, is_any_shift, true), moved_values(diff), moved_items(diff.items),
        moved_items(diff.even_fights), moved_items(diff.fighting)}) {
    all.insert(all.end(), part.begin(), part.end());
  }
  Table table = figures_table(all);
  const Table::Cell blank("", Json());
  const Table maps = touched_maps_table(diff.maps);
  for (const std::vector<Table::Cell>& map : maps.rows())
    table.add({"map", map[0], blank, blank, map[1], blank, blank, blank, blank});
  return table;
}

}  // namespace arcsmith
