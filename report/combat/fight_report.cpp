#include "report/combat/fight_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <utility>

#include "report/combat/fight_words.hpp"
#include "report/combat/sheet_report.hpp"
#include "report/loot/chances.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

Table table_of_both(std::string title, const FighterPair& fighters) {
  const std::array<std::string, 2> titles = fighter_titles(fighters);
  return Table(
      {{"figure", std::move(title)}, {"first", titles[0], true}, {"second", titles[1], true}});
}

Table::Cell no_figure() { return {"", Json()}; }
Table::Cell fight_mean_cell(double mean) { return {mean_text(mean), mean}; }

Table::Cell damage_of_type(const SwingOdds& odds, AttackType type) {
  const auto found = std::ranges::find(odds.by_type, type, &SwingOdds::OfType::type);
  return found == odds.by_type.end() ? no_figure() : fight_mean_cell(found->damage);
}

// The figure for people and for programs, and then its margin for programs alone.
void add_estimate(std::vector<Table::Cell>& row, const std::string& shown,
                  const std::optional<Estimate>& figure) {
  row.push_back(figure ? Table::Cell(shown, figure->value) : no_figure());
  row.push_back(figure ? Table::Cell("", figure->margin) : no_figure());
}

void add_outcomes(Table& table, const DuelTally& tally, bool is_equipped,
                  const std::array<std::string, 2>& titles) {
  const auto add = [&](const Table::Cell& outcome, int64_t count, const DuelTally::Side* winner) {
    std::vector<Table::Cell> row = {{is_equipped ? "with" : "without", is_equipped}, outcome};
    const Estimate share = share_of(count, tally.duels);
    add_estimate(row, chance_text(share), share);
    std::optional<Estimate> seconds;
    std::optional<Estimate> hp;
    if (winner != nullptr && count > 0) {
      const Estimate ticks = winner->ticks.moments().mean(count);
      seconds = Estimate{ticks.value * kSecondsPerTick, ticks.margin * kSecondsPerTick};
      hp = winner->hp.moments().mean(count);
    }
    for (const std::optional<Estimate>& mean : {seconds, hp})
      add_estimate(row, mean ? mean_text(*mean) : "", mean);
    table.add(std::move(row));
  };
  for (size_t side = 0; side < titles.size(); ++side)
    add({titles[side] + " wins", fmt::format("win:{}", side + 1)}, tally.sides[side].wins,
        &tally.sides[side]);
  if (tally.draws() > 0) add({"a draw", "draw"}, tally.draws(), nullptr);
}

Json fighter_json(const FightStudy& study, size_t side) {
  const Fighter& fighter = study.fighters[side];
  const Fighter& foe = study.fighters[1 - side];
  const SwingOdds& odds = study.swings[side];
  Json by_type = Json::object();
  for (const auto& [type, damage] : odds.by_type)
    by_type.set(kAttackTypeNames[static_cast<size_t>(type)], damage);
  Json left_out = Json::array();
  for (const LeftOut what : left_out_of(fighter, foe)) left_out.push(left_out_key(what));
  return Json::object()
      .set("name", fighter.label)
      .set("sheet", sheet_json(fighter.sheet))
      .set("gear", Json::array_of(fighter.gear))
      .set("bonus", Json::object()
                        .set("dam", fighter.bonus.dam)
                        .set("wc", fighter.bonus.wc)
                        .set("ac", fighter.bonus.ac)
                        .set("resist_physical", fighter.bonus.resistances.front()))
      .set("skill", fighter.skill.empty() ? Json() : Json(fighter.skill))
      .set("hit", odds.hit)
      .set("damage", odds.damage())
      .set("damage_per_hit", odds.damage_per_hit)
      .set("damage_by_type", std::move(by_type))
      .set("exp", foe.sheet.is_player() ? Json() : Json(experience_for(fighter, foe.sheet)))
      .set("left_out", std::move(left_out));
}

}  // namespace

std::array<std::string, 2> fighter_titles(const FighterPair& fighters) {
  const std::string& first = fighters[0].label;
  if (first != fighters[1].label) return {first, fighters[1].label};
  return {first + " 1", first + " 2"};
}

Table swings_table(const FightStudy& study) {
  Table table = table_of_both("One swing", study.fighters);
  const auto add = [&](const std::string& label, const std::string& key, const auto& cell_of) {
    const std::array<Table::Cell, 2> cells = {cell_of(size_t{0}), cell_of(size_t{1})};
    if (!cells[0].shown.empty() || !cells[1].shown.empty())
      table.add({{label, key}, cells[0], cells[1]});
  };
  const std::array<SwingOdds, 2>& odds = study.swings;
  add("Chance to hit", "hit",
      [&](size_t side) { return Table::Cell(percent_text(odds[side].hit), odds[side].hit); });
  add("Damage of a hit", "damage_per_hit",
      [&](size_t side) { return fight_mean_cell(odds[side].damage_per_hit); });
  for (size_t type = 0; type < kAttackTypeNames.size(); ++type) {
    add(fmt::format("  by {} alone", spoken(kAttackTypeNames[type])),
        std::string(kAttackTypeNames[type]),
        [&](size_t side) { return damage_of_type(odds[side], static_cast<AttackType>(type)); });
  }
  add("Damage of a swing", "damage",
      [&](size_t side) { return fight_mean_cell(odds[side].damage()); });
  add("Damage a second", "damage_per_second", [&](size_t side) {
    return fight_mean_cell(odds[side].damage() * swings_per_second(study.fighters[side].sheet));
  });
  add("Experience for a kill", "exp", [&](size_t side) {
    const FightSheet& foe = study.fighters[1 - side].sheet;
    return foe.is_player() ? no_figure() : Table::Cell(experience_for(study.fighters[side], foe));
  });
  return table;
}

Table equipment_means_table(const FightStudy& study) {
  using Side = DuelTally::Side;
  Table table = table_of_both("With equipment", study.fighters);
  if (!study.equipped) return table;
  const DuelTally& tally = *study.equipped;
  const auto add = [&](const char* label, const char* key, int64_t Side::*sum) {
    std::vector<Table::Cell> row = {{label, key}};
    for (const Side& side : tally.sides) {
      const double mean = static_cast<double>(side.*sum) / static_cast<double>(tally.duels);
      const std::string shown = sum == &Side::equipped ? percent_text(mean) : mean_text(mean);
      row.push_back(side.equipped == 0 ? no_figure() : Table::Cell(shown, mean));
    }
    table.add(std::move(row));
  };
  add("Wears something", "equipped", &Side::equipped);
  add("Mean damage", "dam", &Side::dam);
  add("Mean weapon class", "wc", &Side::wc);
  add("Mean armour class", "ac", &Side::ac);
  add("Mean physical resistance", "resist_physical", &Side::protection);
  if (tally.sides[0].equipped == 0) table.hide("first");
  if (tally.sides[1].equipped == 0) table.hide("second");
  return table;
}

Table duels_table(const FightStudy& study) {
  Table table({{"equipped", study.equipped ? "Equipment" : ""},
               {"outcome", "Outcome"},
               {"share", "How often", true},
               {"share_margin", ""},
               {"seconds", "Seconds", true},
               {"seconds_margin", ""},
               {"hp", "Hit points left", true},
               {"hp_margin", ""}});
  const std::array<std::string, 2> titles = fighter_titles(study.fighters);
  if (study.equipped) add_outcomes(table, *study.equipped, true, titles);
  add_outcomes(table, study.bare, false, titles);
  return table;
}

Json fight_json(const FightStudy& study) {
  return Json::object()
      .set("fighters", Json::array().push(fighter_json(study, 0)).push(fighter_json(study, 1)))
      .set("equipment", equipment_means_table(study).json())
      .set("rolls", study.bare.duels)
      .set("duels", duels_table(study).json())
      .set("outside", outside_json(study.fighters[0], study.fighters[1]))
      .set("left_out", Json::array_of(left_out_sentences(study.fighters)));
}

Table level_odds_table(std::span<const LevelOdds> curve) {
  const bool has_draws =
      std::ranges::any_of(curve, [](const LevelOdds& each) { return each.draws > 0; });
  Table table({{"level", "Level", true},
               {"wins", "The player wins", true},
               {"wins_margin", ""},
               {"draws", has_draws ? "Draws" : "", true},
               {"duels", "Duels", true}});
  for (const LevelOdds& each : curve) {
    std::vector<Table::Cell> row = {int64_t{each.level}};
    const Estimate wins = share_of(each.wins, each.duels);
    add_estimate(row, chance_text(wins), wins);
    const double draws = share_of(each.draws, each.duels).value;
    row.emplace_back(percent_text(draws), draws);
    row.emplace_back(each.duels);
    table.add(std::move(row));
  }
  return table;
}

std::vector<LevelOdds> telling_levels(const MonsterRating& rating) {
  const int even = rating.even.nearest_level();
  const int step = even / 10 + 1;
  std::vector<LevelOdds> levels = rating.curve;
  std::erase_if(levels, [&](const LevelOdds& each) {
    return (each.level - even) % step != 0 || std::abs(each.level - even) > 3 * step;
  });
  return levels;
}

Table duel_events_table(const DuelReplay& replay) {
  // In the order of DuelEvent::Is. An amount follows the words that end in a blank.
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kDeeds = {
      {{"reacts", "strikes first"},
       {"misses", "misses"},
       {"hits", "hits for "},
       {"hits_back", "hurts its attacker for "},
       {"steals", "heals by stealing "},
       {"heals", "heals "},
       {"paralysed", "is paralysed"},
       {"poisoned", "is poisoned"},
       {"poison", "takes poison damage of "},
       {"recovers", "recovers from poison"},
       {"vanishes", "vanishes"},
       {"dies", "dies"}}};
  const std::array<std::string, 2> titles = fighter_titles(replay.fighters);
  Table table({{"tick", "Tick", true},
               {"side", "Who"},
               {"event", "Does"},
               {"amount", ""},
               {"hp:1", titles[0], true},
               {"hp:2", titles[1], true}});
  const auto hp_cell = [](int hp) {
    return hp < 0 ? Table::Cell("dead", -1) : Table::Cell(int64_t{hp});
  };
  for (const DuelEvent& event : replay.events) {
    const auto& [key, deed] = kDeeds.at(static_cast<size_t>(event.is));
    table.add({int64_t{event.tick},
               {titles[event.side], event.side + 1},
               {std::string(deed) + (deed.ends_with(' ') ? with_thousands(event.amount) : ""), key},
               event.amount,
               hp_cell(event.hp[0]),
               hp_cell(event.hp[1])});
  }
  return table;
}

std::string duel_end_text(const DuelReplay& replay) {
  const DuelEnd& end = replay.end;
  const std::string seconds = mean_text(end.ticks * kSecondsPerTick);
  if (!end.winner) return fmt::format("a draw after {} s", seconds);
  return fmt::format("{} wins after {} s, with {} left",
                     fighter_titles(replay.fighters)[*end.winner], seconds,
                     counted(end.hp, "hit point"));
}

Json outside_json(const Fighter& first, const Fighter& second) {
  std::set<LeftOut> all;
  for (const std::vector<LeftOut>& some : {left_out_of(first, second), left_out_of(second, first)})
    all.insert(some.begin(), some.end());
  Json names = Json::array();
  for (const LeftOut what : all) {
    if (what <= LeftOut::gear) names.push(left_out_key(what));
  }
  return names;
}

Table beside_earlier(const Table& now, const Table& before, size_t label_columns) {
  using Row = std::vector<Table::Cell>;
  const auto twin_in = [&](const Table& table, const Row& row) {
    const auto twin = std::ranges::find_if(table.rows(), [&](const Row& each) {
      return std::ranges::equal(std::span(each).first(label_columns),
                                std::span(row).first(label_columns), {}, &Table::Cell::shown,
                                &Table::Cell::shown);
    });
    return twin == table.rows().end() ? nullptr : &*twin;
  };
  Table table(now.columns());
  const auto add = [&](Row row, const Row* earlier) {
    for (size_t column = label_columns; column < row.size(); ++column) {
      const std::string was = earlier != nullptr ? (*earlier)[column].shown : "";
      if (was == row[column].shown) continue;
      row[column].shown +=
          was.empty() ? " (new)" : fmt::format(" (was {})", was.substr(0, was.find(" ±")));
    }
    table.add(std::move(row));
  };
  for (const Row& row : now.rows()) add(row, twin_in(before, row));
  for (const Row& row : before.rows()) {
    if (twin_in(now, row) != nullptr) continue;
    Row gone = row;
    std::ranges::fill(std::span(gone).subspan(label_columns), no_figure());
    add(std::move(gone), &row);
  }
  return table;
}

}  // namespace arcsmith
