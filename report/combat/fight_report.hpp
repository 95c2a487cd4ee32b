#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "game/combat/fight_study.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// What the two are called in tables: their labels, made to differ.
std::array<std::string, 2> fighter_titles(const FighterPair& fighters);

// Each has a row for each figure, and a column for each fighter.
Table swings_table(const FightStudy& study);
// Empty if no monster wore anything.
Table equipment_means_table(const FightStudy& study);
// A row for each outcome, with the monsters' equipment and without.
Table duels_table(const FightStudy& study);
Json fight_json(const FightStudy& study);

Table level_odds_table(std::span<const LevelOdds> curve);
// A few levels on each side of the even one.
std::vector<LevelOdds> telling_levels(const MonsterRating& rating);

Table duel_events_table(const DuelReplay& replay);
// "orc wins after 3.24 s, with 2 hit points left"
std::string duel_end_text(const DuelReplay& replay);

// The names of the effects of either fighter's blows and gear that a duel does not follow.
Json outside_json(const Fighter& first, const Fighter& second);

// `now`, with "(was 12)" in each cell that differs. The first `label_columns` tell rows apart.
Table beside_earlier(const Table& now, const Table& before, size_t label_columns);

}  // namespace arcsmith
