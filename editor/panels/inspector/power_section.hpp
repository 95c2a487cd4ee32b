#pragma once

#include "editor/context/ui.hpp"
#include "game/items/item_power.hpp"

namespace arcsmith {

// What makes up an item's power, beside the power that is stored. `rules` is the state of its
// switch.
void draw_power_section(Ui& ui, Record item, PowerRules& rules);

}  // namespace arcsmith
