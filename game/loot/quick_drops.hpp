#pragma once

#include <string>

#include "simulate.hpp"

namespace arcsmith {

// The chance of each drop, without the values and shares that take many rolls.
struct QuickDrops {
  // Computed if it can be, and else sampled. A monster's skills and spells come from its list too;
  // they are last, as they would bury what it leaves behind.
  LootSample sample;
  bool has_invisible = false;  // Then the chance of nothing at all says little.
};

Result<QuickDrops> quick_drops(const Snapshot& tree, const LootCase& loot, const Effort& effort);

// Empty if the archetype names none, or is not defined.
std::string list_rolled_by(const Snapshot& tree, std::string_view archetype);

}  // namespace arcsmith
