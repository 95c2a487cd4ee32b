#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/combat/fight_study.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// A row for each figure, and a column for each fighter under that title.
Table sheets_table(const FighterPair& fighters, const std::array<std::string, 2>& titles);
Json sheet_json(const FightSheet& sheet);

// The rows of a sheet that a piece of gear changes. The pair is that of `try_on`.
Table gear_changes_table(const FighterPair& players);
// "For the standard player of level 5, in place of sword"
std::string gear_occasion_text(const FighterPair& players);
// "damage 12 → 15" for each row of that table, or else "changes nothing in melee".
std::vector<std::string> gear_changes_in_words(const FighterPair& players);

}  // namespace arcsmith
