#include "loot_diff_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "chances.hpp"
#include "figures.hpp"
#include "loot_report.hpp"

namespace arcsmith {
namespace {

// One figure that moved, whatever of.
struct MovedFigure {
  enum class Is : uint8_t { chance, mean, whole };

  const LootCase* loot = nullptr;  // None for an item's own figure.
  std::string_view archetype;
  std::string_view figure;
  Shift shift;
  Is is = Is::chance;
};
using MovedFigures = std::vector<MovedFigure>;

MovedFigure moved_figure(const LootCase& loot, const DropShift& drop) {
  if (drop.chance.moved()) return {&loot, drop.archetype, "chance", drop.chance};
  return {&loot, drop.archetype, "units", drop.units, MovedFigure::Is::mean};
}

MovedFigures moved_odds(const LootDiff& diff, bool of_lists) {
  MovedFigures figures;
  for (const CaseShift& each : diff.cases) {
    if ((each.loot.kind == CaseKind::list) != of_lists) continue;
    for (const DropShift& drop : each.drops) figures.push_back(moved_figure(each.loot, drop));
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

MovedFigures moved_items(const LootDiff& diff) {
  constexpr std::array<std::string_view, 3> kNames = {"stored power", "computed power", "value"};
  MovedFigures figures;
  for (const ItemShift& each : diff.items) {
    figures.push_back({nullptr,
                       each.archetype,
                       kNames.at(static_cast<size_t>(each.of)),
                       {{static_cast<double>(each.before)}, {static_cast<double>(each.after)}},
                       MovedFigure::Is::whole});
  }
  return figures;
}

Table::Cell figure_cell(const MovedFigure& figure, const Estimate& estimate) {
  if (figure.is == MovedFigure::Is::whole) return static_cast<int64_t>(estimate.value);
  return {figure.is == MovedFigure::Is::chance ? chance_text(estimate) : mean_text(estimate),
          estimate.value};
}

Table::Cell difference_cell(const MovedFigure& figure) {
  const double difference = figure.shift.difference();
  const auto whole = static_cast<int64_t>(difference);
  if (figure.is == MovedFigure::Is::whole) return {with_sign(whole), whole};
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
  Table table(
      {{"kind", title_if("Kind", has_case)},
       {"name", title_if("Name", has_case)},
       {"difficulty", title_if("Difficulty", has_case), true},
       {"archetype",
        title_if("Archetype", [](const MovedFigure& each) { return !each.archetype.empty(); })},
       {"figure", "Figure"},
       {"before", "Before", true},
       {"after", "After", true},
       {"difference", "Difference", true},
       {"beyond_noise",
        title_if("Note", [](const MovedFigure& each) { return !each.shift.beyond_noise(); })}});
  const Table::Cell blank("", Json());
  for (const MovedFigure& each : shown) {
    const LootCase* loot = each.loot;
    table.add({loot ? case_kind_name(loot->kind) : blank,
               loot ? loot->name : blank,
               loot ? int64_t{loot->difficulty} : blank,
               each.archetype,
               each.figure,
               figure_cell(each, each.shift.before),
               figure_cell(each, each.shift.after),
               difference_cell(each),
               {each.shift.beyond_noise() ? "" : "within noise", each.shift.beyond_noise()}});
  }
  return table;
}

bool is_holder(const CaseShift& shift) { return shift.loot.kind != CaseKind::list; }

struct DiffSection {
  std::string_view title;
  Table table;
  size_t rows = 0;  // With those left out.
};

std::vector<DiffSection> diff_sections(const LootDiff& diff, size_t most_rows) {
  std::vector<DiffSection> sections;
  const auto add = [&](std::string_view title, const MovedFigures& figures) {
    sections.push_back({title, figures_table(figures, most_rows), figures.size()});
  };
  // A monster's odds repeat those of its list, unless it is the monster that changed.
  const MovedFigures of_lists = moved_odds(diff, true);
  add("Odds", of_lists.empty() ? moved_odds(diff, false) : of_lists);
  add("Mean value of a roll; rare, dear items make it less sure than its ± says",
      moved_values(diff));
  add("Items", moved_items(diff));
  sections.push_back({"Monsters, chests and shops that this reaches",
                      affected_table(diff, most_rows),
                      static_cast<size_t>(std::ranges::count_if(diff.cases, is_holder))});
  std::erase_if(sections, [](const DiffSection& each) { return each.rows == 0; });
  return sections;
}

std::string left_out_text(const DiffSection& section, size_t most_rows) {
  return fmt::format("... and {} more",
                     with_thousands(static_cast<int64_t>(section.rows - most_rows)));
}

constexpr std::string_view kNothingMoved = "No odds, mean value or item power moved.\n";

// "opal: 0.00% to 4.00%", the case's largest move.
std::string largest_shift_text(const CaseShift& shift) {
  if (shift.is == CaseShift::Is::added) return "new";
  if (shift.is == CaseShift::Is::removed) return "gone";
  if (shift.drops.empty()) return "the same odds";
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
               {"largest_move", "Largest move"},
               {"is", ""},
               {"difference", ""}});
  size_t rows = 0;
  for (const CaseShift& each : diff.cases) {
    if (!is_holder(each) || rows++ >= most_rows) continue;
    const std::string_view kind = case_kind_name(each.loot.kind);
    const double difference =
        each.drops.empty() ? 0 : moved_figure(each.loot, each.drops.front()).shift.difference();
    table.add({{std::string(each.loot.kind == CaseKind::monster ? each.what : kind), kind},
               each.loot.name,
               int64_t{each.loot.difficulty},
               largest_shift_text(each),
               each.what,
               {"", difference}});
  }
  return table;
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
      .set("list_odds", figures_table(moved_odds(diff, true)).json())
      .set("holder_odds", figures_table(moved_odds(diff, false)).json())
      .set("mean_values", figures_table(moved_values(diff)).json())
      .set("items", figures_table(moved_items(diff)).json())
      .set("reaches", affected_table(diff).json())
      .set("faults", std::move(faults));
}

Table loot_diff_table(const LootDiff& diff) {
  MovedFigures all;
  for (const MovedFigures& part :
       {moved_odds(diff, true), moved_odds(diff, false), moved_values(diff), moved_items(diff)}) {
    all.insert(all.end(), part.begin(), part.end());
  }
  return figures_table(all);
}

}  // namespace arcsmith
