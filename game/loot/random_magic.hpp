#pragma once

#include "game/loot/roll_step.hpp"
#include "world/objects/item_stats.hpp"

namespace arcsmith {

// A magic bonus for the difficulty, which is at least 1. The cap does not limit a penalty.
int draw_magic(Draws& draws, int difficulty, int cap, bool only_good);

// Sets the bonus, and the weight and speed limit that follow from it and from the archetype's.
void set_magic(Draws& draws, int magic, const ItemStats& archetype, ItemStats& item);

// Gives one random effect of size 1 or, rarely, 2, as rings and cursed equipment get.
void give_bonus(Draws& draws, bool is_penalty, ItemStats& item);

}  // namespace arcsmith
