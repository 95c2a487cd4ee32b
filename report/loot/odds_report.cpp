#include "report/loot/odds_report.hpp"

#include <fmt/compile.h>
#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/loot/comparison.hpp"
#include "game/loot/entry_context.hpp"
#include "game/loot/loot_tables.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

Table::Cell rolls_needed_cell(double chance, double confidence) {
  if (chance <= 0) return {"", Json()};
  const double rolls = rolls_needed(chance, confidence);
  return {rolls < 1000 ? with_thousands(static_cast<int64_t>(rolls)) : mean_text(rolls),
          rolls < 0x1p53 ? Json(static_cast<int64_t>(rolls)) : Json(rolls)};
}

// "orc > humanoidpockets_low > random_gem"
std::string path_text(const DropPath& path) {
  std::vector<std::string> lists(path.steps.size());
  std::ranges::transform(path.steps, lists.begin(),
                         [](const DropPath::Step& step) { return std::string(step.list); });
  if (path.carried) {
    const std::vector<std::string> holders(path.carried_names.begin(), path.carried_names.end());
    lists.insert(lists.begin(), "carries " + join(holders, " > "));
  }
  return join(lists, " > ");
}

// "10.00% × 10.00% × 4.17%"
std::string path_product_text(const DropPath& path) {
  std::vector<std::string> factors(path.steps.size());
  std::ranges::transform(path.steps, factors.begin(),
                         [](const DropPath::Step& step) { return percent_text(step.chance); });
  return join(factors, " × ");
}

}  // namespace

Table odds_table(const LootOdds& odds) {
  Table table({{"archetype", "Archetype"},
               {"chance", "Chance", true},
               {"", "Odds", true},
               {"drops", "Drops", true},
               {"units", "Quantity", true},
               {"units_before_finishing", ""}});
  for (const DropRow& row : odds.rows) {
    table.add({row.archetype,
               {percent_text(row.chance.value), row.chance.value},
               one_in_text(row.chance.value),
               {mean_text(row.drops.value), row.drops.value},
               {row.counted_by_finishing ? "depends on its spell" : mean_text(row.units.value),
                row.units.value},
               {"", row.counted_by_finishing}});
  }
  return table;
}

// Written by hand, as building a Json of every row takes five times as long as computing the odds.
std::string odds_json_text(const Json& answer, const LootOdds& odds) {
  const auto needs_no_escape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  std::string start = answer.dump();
  start.pop_back();
  fmt::memory_buffer text;
  fmt::format_to(fmt::appender(text), R"({},"nothing":{},"odds":{{)", start, odds.nothing);
  for (const DropRow& row : odds.rows) {
    const std::string& name = row.archetype;
    fmt::format_to(
        fmt::appender(text), FMT_COMPILE(R"({}{}:{{"chance":{},"drops":{},"units":{}{}}})"),
        &row == odds.rows.data() ? "" : ",",
        std::ranges::all_of(name, needs_no_escape) ? '"' + name + '"' : Json(name).dump(),
        row.chance.value, row.drops.value, row.units.value,
        row.counted_by_finishing ? R"(,"units_before_finishing":true)" : "");
  }
  return fmt::to_string(text) + "}}";
}

std::string entry_title(const EntryValues& entry) {
  if (entry.is_item())
    return entry.artifact.empty() ? std::string(entry.arch)
                                  : fmt::format("{} of {}", entry.arch, entry.artifact);
  return entry.is_list() && entry.list != kNoList ? fmt::format("list {}", entry.list) : "nothing";
}

std::string entry_chance_text(Record entry, double chance, int difficulty, bool is_of_inner_list) {
  const std::string text = fmt::format("One roll at difficulty {} takes this entry: {}", difficulty,
                                       precise_chance_text(chance));
  const EntryValues values = read_entry(entry);
  if (chance == 0 && values.is_list() && values.magic > difficulty)
    return fmt::format("{}\nIt is rolled only from difficulty {}.", text, values.magic);
  if (is_of_inner_list) return text + "\nThis counts every way into its list.";
  double product = 1;
  std::vector<std::string> factors;
  for (const double factor : entry_factors(entry)) {
    product *= factor;
    factors.push_back(percent_text(factor));
  }
  const std::string formula = join(factors, " × ");
  if (Shift{{product}, {chance}}.moved())
    return fmt::format(
        "{}\nThe chances on its path alone give {}, but the server also picks again, enters a list "
        "again or refuses an item.",
        text, formula);
  return factors.size() > 1 ? fmt::format("{}\n{}", text, formula) : text;
}

Table entry_odds_table(const Snapshot& tree, const std::vector<EntryOdds>& entries) {
  Table table({{"list", "In list"},
               {"entry", "Entry"},
               {"chance", "Chance", true},
               {"times", "Times a roll", true},
               {"place", "Line"}});
  for (const EntryOdds& each : entries) {
    table.add({each.list.file->text(each.list.list().name),
               entry_title(read_entry(each.entry)),
               {chance_text(each.chance), each.chance},
               {mean_text(each.times), each.times},
               entry_place(tree, each.entry)});
  }
  return table;
}

Table paths_table(const Snapshot& tree, const std::vector<DropPath>& paths) {
  Table table(
      {{"chance", "Chance", true}, {"path", "Path"}, {"", "Worked out as"}, {"place", "Line"}});
  for (const DropPath& path : paths) {
    table.add({{chance_text(path.chance), path.chance},
               path_text(path),
               path_product_text(path),
               line_place(tree, path.file(), path.span())});
  }
  return table;
}

Table sources_table(const LootSources& sources) {
  Table table({{"kind", "Kind"},
               {"name", "Source"},
               {"difficulty", "Difficulty", true},
               {"chance", "Chance", true},
               {"chance_margin", ""},
               {"", "Rolls for 50%", true},
               {"", "for 90%", true},
               {"kills_50", ""},
               {"kills_90", ""},
               {"path", "Likeliest path"},
               {"rolls_50", ""},
               {"rolls_90", ""}});
  for (const auto& [loot, chance, path, kept] : sources.sources) {
    const double of_a_kill =
        what_rolls(loot) == case_kind_name(CaseKind::monster) ? chance.value : 0;
    table.add({what_rolls(loot),
               loot.name,
               int64_t{loot.difficulty},
               {chance_text(chance), chance.value},
               {"", chance.margin},
               rolls_needed_cell(chance.value, 0.5),
               rolls_needed_cell(chance.value, 0.9),
               rolls_needed_cell(of_a_kill, 0.5),
               rolls_needed_cell(of_a_kill, 0.9),
               path_text(path),
               rolls_needed_cell(chance.value, 0.5),
               rolls_needed_cell(chance.value, 0.9)});
  }
  return table;
}

Table keepers_table(const LootSources& sources) {
  Table table({{"kind", "Kind"},
               {"name", "Held by"},
               {"difficulty", "Difficulty", true},
               {"chance", "Chance", true},
               {"chance_margin", ""},
               {"why", "Why it is no loot"},
               {"path", "Likeliest path"}});
  for (const auto& [loot, chance, path, kept] : sources.abilities) {
    table.add({what_rolls(loot),
               loot.name,
               int64_t{loot.difficulty},
               {chance_text(chance), chance.value},
               {"", chance.margin},
               {std::string(kept_text(kept)), kept_key(kept)},
               path_text(path)});
  }
  return table;
}

std::string god_entry_text(const GodEntry& entry) {
  switch (entry.does) {
    case GodEntry::Does::roll_list:
      return "rolls the list at the level of the praying skill, with nothing cursed";
    case GodEntry::Does::miracle:
      return fmt::format("{}{}", find_miracle(entry.name)->effect,
                         entry.stops ? "" : ", and goes on");
    case GodEntry::Does::teach_spell:
      return fmt::format("teaches {}, if it is new, from praying level {}", entry.name,
                         entry.level);
    case GodEntry::Does::give_item:
      return fmt::format("gives {}, unless the player has one", entry.name);
    case GodEntry::Does::give_on_conversion:
      return "nothing here; it is given on conversion";
    case GodEntry::Does::nothing:
      break;
  }
  return "nothing";
}

std::string god_list_note(std::string_view god) {
  return fmt::format(
      "The list of the god {} is not rolled: a prayer goes down it, and stops at the first entry "
      "that does something.",
      god);
}

Table god_list_table(const Snapshot& tree, const std::vector<GodEntry>& entries) {
  Table table({{"entry", "Entry"},
               {"chance", "Chance", true},
               {"does", "Does"},
               {"stops", ""},
               {"place", "Line"}});
  for (const GodEntry& entry : entries) {
    const double chance = entry.values.probability();
    table.add({entry_title(entry.values),
               {fmt::format("{:.0f}%", 100 * chance), chance},
               god_entry_text(entry),
               {"", entry.stops},
               entry_place(tree, entry.record)});
  }
  return table;
}

std::string artifact_conditions_text(const ArtifactChoice& choice) {
  std::vector<std::string> words;
  if (choice.least_difficulty > 0)
    words.push_back(fmt::format("from difficulty {}", choice.least_difficulty));
  if (choice.least_magic > 0) words.push_back(fmt::format("needs +{}", choice.least_magic));
  return join(words, ", ");
}

Table artifact_choices_table(const Snapshot& tree, const std::vector<ArtifactChoice>& choices) {
  Table table({{"artifact", "Artifact"},
               {"share", "Share", true},
               {"", "Condition"},
               {"least_difficulty", ""},
               {"least_magic", ""},
               {"place", "Defined at"}});
  for (const ArtifactChoice& choice : choices) {
    table.add({choice.name,
               {chance_text(choice.share), choice.share},
               artifact_conditions_text(choice),
               int64_t{choice.least_difficulty},
               int64_t{choice.least_magic},
               line_place(tree, *choice.record.file, choice.record.object().opening)});
  }
  return table;
}

std::string entry_details_in_words(const EntryValues& entry) {
  std::vector<std::string> words;
  if (!entry.artifact.empty()) words.push_back(fmt::format("of {}", entry.artifact));
  if (!entry.change_name.empty()) words.push_back(fmt::format("named {}", entry.change_name));
  if (!entry.change_title.empty()) words.push_back(fmt::format("titled {}", entry.change_title));
  if (!entry.change_slaying.empty())
    words.push_back(fmt::format("slaying {}", entry.change_slaying));
  if (entry.is_list() && entry.list_magic_value != 0) {
    words.push_back(fmt::format("at difficulty {}", entry.list_magic_value));
  } else if (entry.is_list() && entry.list_magic_adjustment != 0) {
    words.push_back(fmt::format("at difficulty {}", with_sign(entry.list_magic_adjustment)));
  }
  return join(words, ", ");
}

}  // namespace arcsmith
