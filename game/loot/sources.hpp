#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "game/loot/drop_paths.hpp"
#include "game/loot/loot_sample.hpp"
#include "game/loot/simulate.hpp"

namespace arcsmith {

struct LootSource {
  // At the difficulty asked for or, if it cannot drop the item there, at the nearest one where it
  // can.
  LootCase loot;
  Estimate chance;
  DropPath path;  // The likeliest.
  Kept kept = Kept::no;
};

struct LootSources {
  std::vector<LootSource> sources;    // The likeliest first.
  std::vector<LootSource> abilities;  // Those that have it, where a player cannot pick it up.
  std::vector<Error> faults;          // Errors that kept some cases from being looked at.
};

// Every list and archetype that can drop the item. `model` has the difficulty, and the rolls and
// seed for those that need sampling.
Result<LootSources> find_sources(const Snapshot& tree, std::string_view archetype,
                                 const LootCase& model, const Effort& effort);

// The lists that can make the archetype, as loot or not, with every gate open.
std::unordered_set<std::string_view> lists_that_make(const Snapshot& tree,
                                                     std::string_view archetype);

}  // namespace arcsmith
