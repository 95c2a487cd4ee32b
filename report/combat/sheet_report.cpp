#include "report/combat/sheet_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "report/loot/chances.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

namespace {

struct SheetFigure {
  std::string key;
  std::string label;
  Table::Cell cell;
};

Table::Cell rate_cell(double rate) { return {mean_text(rate), rate}; }

// The same rows for every sheet. A figure that it does not have is blank.
std::vector<SheetFigure> figures_of_sheet(const FightSheet& sheet) {
  const Table::Cell blank("", Json());
  const auto of_player = [&](const Table::Cell& cell) { return sheet.is_player() ? cell : blank; };
  const auto mask = [](const std::string& words, uint32_t bits) {
    return Table::Cell(words, bits);
  };
  std::vector<SheetFigure> figures = {
      {"level", "Level", int64_t{sheet.level}},
      {"hp", "Hit points", int64_t{sheet.hp}},
      {"maxhp", "Max hit points", int64_t{sheet.maxhp}},
      {"dam", "Damage", int64_t{sheet.dam}},
      {"wc", "Weapon class", int64_t{sheet.wc}},
      {"ac", "Armour class", int64_t{sheet.ac}},
      {"attacktype", "Attack types",
       mask(mask_in_words(schema().table("attack_types"), sheet.swing_types()), sheet.attacktype)},
      {"slaying", "Slays", sheet.slaying},
      {"swings_per_second", "Swings a second", rate_cell(swings_per_second(sheet))},
      {"heal_per_second", "Healing a second", rate_cell(healing_per_second(sheet))},
      {"speed", "Speed", rate_cell(sheet.speed)},
      {"weapon_speed", "Weapon speed", of_player(rate_cell(sheet.weapon_speed))},
      {"move_type", "Moves by",
       mask(mask_in_words(schema().table("movement"), sheet.move_type), sheet.move_type)},
      {"str", "Strength", of_player(int64_t{sheet.attributes[0]})},
      {"dex", "Dexterity", of_player(int64_t{sheet.attributes[1]})},
      {"con", "Constitution", of_player(int64_t{sheet.attributes[2]})},
      {"luck", "Luck", of_player({sheet.luck != 0 ? with_sign(sheet.luck) : "", sheet.luck})}};
  for (size_t i = 0; i < kResistanceKeys.size(); ++i) {
    const int resistance = sheet.resistances[i];
    figures.push_back({std::string(kResistanceKeys[i]),
                       fmt::format("{} resistance", schema().field(kResistanceKeys[i]).label),
                       resistance != 0 ? Table::Cell(with_sign(resistance), resistance) : blank});
  }
  return figures;
}

template <typename Test>
Table paired_figures(const FighterPair& fighters, Table table, const Test& is_shown) {
  const std::vector<SheetFigure> first = figures_of_sheet(fighters[0].sheet);
  const std::vector<SheetFigure> second = figures_of_sheet(fighters[1].sheet);
  for (size_t i = 0; i < first.size(); ++i) {
    if (is_shown(first[i], second[i]))
      table.add({{first[i].label, first[i].key}, first[i].cell, second[i].cell});
  }
  return table;
}

}  // namespace

Table sheets_table(const FighterPair& fighters, const std::array<std::string, 2>& titles) {
  return paired_figures(
      fighters,
      Table({{"figure", "Stats"}, {"first", titles[0], true}, {"second", titles[1], true}}),
      [](const SheetFigure& first, const SheetFigure& second) {
        return !first.cell.shown.empty() || !second.cell.shown.empty();
      });
}

Json sheet_json(const FightSheet& sheet) {
  Json json = Json::object();
  for (const SheetFigure& figure : figures_of_sheet(sheet)) {
    if (!figure.cell.value.is_null()) json.set(figure.key, figure.cell.value);
  }
  return json;
}

Table gear_changes_table(const FighterPair& players) {
  return paired_figures(
      players, Table({{"figure", "Stats"}, {"without", "Without", true}, {"with", "With", true}}),
      [](const SheetFigure& without, const SheetFigure& with) {
        return without.cell.shown != with.cell.shown && with.key != "maxhp";
      });
}

std::string gear_occasion_text(const FighterPair& players) {
  std::vector<std::string> taken_off = players[0].gear;
  std::erase_if(taken_off, [&](const std::string& name) {
    return std::ranges::count(players[1].gear, name) > 0;
  });
  return fmt::format("For the standard player of level {}{}{}", players[0].sheet.level,
                     taken_off.empty() ? "" : ", in place of ", join(taken_off, " and "));
}

std::vector<std::string> gear_changes_in_words(const FighterPair& players) {
  const Table changes = gear_changes_table(players);
  const auto shown = [](const Table::Cell& cell) {
    return cell.shown.empty() ? "none" : cell.shown;
  };
  std::vector<std::string> parts;
  for (const std::vector<Table::Cell>& row : changes.rows())
    parts.push_back(
        fmt::format("{} {} → {}", to_lower(row[0].shown), shown(row[1]), shown(row[2])));
  if (parts.empty()) parts.emplace_back("changes nothing in melee");
  return parts;
}

}  // namespace arcsmith
