#include "report/combat/fight_batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <vector>

#include "formats/player/player_plan.hpp"
#include "report/combat/fight_report.hpp"
#include "report/combat/sheet_report.hpp"
#include "report/words/batch_lines.hpp"
#include "world/maps/address.hpp"

namespace arcsmith {

namespace {

constexpr std::array<std::string_view, 3> kFightCaseKeys = {"sheet", "swing", "duel"};

Result<> read_player_names(const Json& asked, PlayerSpec& player) {
  const Json skill = asked.get("skill");
  const Json gear = asked.get("gear");
  player.race = asked.get("race").text().value_or("");
  if (player.race.empty()) return Error{R"(a player needs a "race", with a name in quotes)"};
  if (!skill.is_null() && !skill.text()) return Error{R"("skill" takes a name in quotes)"};
  player.skill = skill.text().value_or("");
  for (const Json& piece : gear.elements()) player.gear.push_back(piece.text().value_or(""));
  if (!gear.is_null() && Json::array_of(player.gear).dump() != gear.dump())
    return Error{R"("gear" takes a list of names in quotes)"};
  return {};
}

Result<PlayerSpec> parse_player(const Json& asked) {
  const Result<> keys = check_case_keys(
      asked, {"race", "level", "skill_level", "str", "dex", "con", "gear", "skill", "pack"},
      "a player has race, level, skill_level, str, dex, con, gear, skill and pack");
  if (!keys) return keys.error();
  PlayerSpec player;
  if (const Result<> names = read_player_names(asked, player); !names) return names.error();
  std::optional<Error> fault;
  const auto number = [&](std::string_view key, int64_t usual, int64_t least, int64_t most) {
    const Result<int64_t> read = case_number(asked, key, usual, least, most);
    if (!read) fault = read.error();
    return static_cast<int>(read ? *read : usual);
  };
  player.level = number("level", 1, 1, kMostStandardLevel);
  player.skill_level = number("skill_level", player.level, 1, kMostStandardLevel);
  player.pack = number("pack", 0, 0, PlayerSpec::kMostPack);
  for (size_t i = 0; i < player.attributes.size(); ++i)
    player.attributes[i] =
        number(kAttributeKeys[i], player.attributes[i], 1, PlayerSpec::kMostAttribute);
  if (fault) return *fault;
  return player;
}

Json swing_stats(const Fighter& attacker, const Fighter& defender) {
  const SwingOdds odds = swing_odds(attacker.sheet, defender.sheet);
  Json stats = Json::object().set("hit", odds.hit).set("damage", odds.damage());
  if (!defender.sheet.is_player()) stats.set("exp", experience_for(attacker, defender.sheet));
  return stats;
}

Json duel_stats(const DuelTally& tally) {
  const auto sums = [](const ExactSum& each) {
    return Json::array()
        .push(static_cast<int64_t>(each.sum))
        .push(static_cast<int64_t>(each.squares));
  };
  const auto count = [](int64_t duels) { return Json::array().push(duels).push(duels); };
  return Json::object()
      .set("win:1", count(tally.sides[0].wins))
      .set("win:2", count(tally.sides[1].wins))
      .set("draw", count(tally.draws()))
      .set("ticks", sums(tally.ticks))
      .set("hp:1", sums(tally.sides[0].hp))
      .set("hp:2", sums(tally.sides[1].hp));
}

Result<std::string_view> kind_of_fight_case(const Json& line) {
  const Result<> keys = check_case_keys(line, {"sheet", "swing", "duel", "rolls"},
                                        "a case has sheet, swing or duel, and rolls");
  if (!keys) return keys.error();
  const auto is_given = [&](std::string_view key) { return !line.get(key).is_null(); };
  if (std::ranges::count_if(kFightCaseKeys, is_given) != 1)
    return Error{R"(a case has one "sheet", "swing" or "duel")"};
  return *std::ranges::find_if(kFightCaseKeys, is_given);
}

}  // namespace

Result<Fighter> FightBatch::fighter(const Json& asked) {
  if (const std::optional<std::string> name = asked.text()) return roster_.fighter(*name);
  if (!asked.is_object())
    return Error{R"(a fighter is a monster's name, or a player such as {"race": "elf_player"})"};
  const Result<PlayerSpec> player = parse_player(asked);
  return player ? player_fighter(tree_, *player) : player.error();
}

Result<Json> FightBatch::answer(const Json& line, int number, const Effort& effort) {
  const Result<std::string_view> kind = kind_of_fight_case(line);
  if (!kind) return kind.error();
  Json answer = line;
  if (*kind == "sheet") {
    const Result<Fighter> only = fighter(line.get(*kind));
    if (!only) return only.error();
    return answer.set("stats", sheet_json(only->sheet));
  }
  const std::vector<Json> asked = line.get(*kind).elements();
  if (asked.size() != 2) return Error{fmt::format("\"{}\" takes a list of two fighters", *kind)};
  const Result<Fighter> first = fighter(asked[0]);
  const Result<Fighter> second = first ? fighter(asked[1]) : first;
  const Result<> can = second ? check_can_fight(*first, *second) : second.error();
  if (!can) return can.error();
  if (*kind == "swing") {
    answer.set("stats", swing_stats(*first, *second));
  } else {
    const Result<int64_t> duels = case_number(line, "rolls", usual_duels_, 1, kMostDuels);
    if (!duels) return duels.error();
    const Result<DuelTally> tally =
        fight_duels(*first, *second, Equipped::without, *duels,
                    Dice(seed_, static_cast<uint64_t>(number)).next(), effort);
    if (!tally) return tally.error();
    answer.set("rolls", *duels).set("stats", duel_stats(*tally));
  }
  return answer.set("outside", outside_json(*first, *second));
}

bool names_placed_fighter(const Json& line) {
  std::vector<Json> fighters = {line.get("sheet")};
  for (const char* key : {"swing", "duel"})
    std::ranges::move(line.get(key).elements(), std::back_inserter(fighters));
  return std::ranges::any_of(
      fighters, [](const Json& each) { return is_map_address(each.text().value_or("")); });
}

}  // namespace arcsmith
