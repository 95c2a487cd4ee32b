#pragma once

#include <string>

#include "game/loot/simulate.hpp"

namespace arcsmith {

// The chance of each drop and ability, without the values and shares that take many rolls. It is
// computed if it can be, and else sampled.
Result<LootSample> quick_drops(const Snapshot& tree, const LootCase& loot, const Effort& effort);

// Empty if the archetype names none, or is not defined.
std::string list_rolled_by(const Snapshot& tree, std::string_view archetype);

}  // namespace arcsmith
