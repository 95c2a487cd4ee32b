#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/combat/fight_study.hpp"

namespace arcsmith {

inline constexpr std::string_view kAlwaysLeftOut =
    "Only melee counts: nobody moves, flees, casts, shoots, drinks or prays.";

// The word by which programs know it.
std::string_view left_out_key(LeftOut what);
// "casts spells and flees when hurt, which this does not count". Empty for none.
std::string left_out_text(const std::vector<LeftOut>& all);
// A sentence for each fighter of which something is left out.
std::vector<std::string> left_out_sentences(const FighterPair& fighters);

// "orc", "human_player of level 9"
std::string fighter_text(const Fighter& fighter);
// "orc wears sword, helmet.", for each fighter that has gear or a bonus.
std::vector<std::string> gear_sentences(const FighterPair& fighters);

}  // namespace arcsmith
