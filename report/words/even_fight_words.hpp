#pragma once

#include <string>

// For the level of an EvenFight.
namespace arcsmith {

// "an even fight for level 18"
std::string even_fight_text(int level);

// "18", "below 1", "above 115"
std::string even_level_text(int level);

}  // namespace arcsmith
