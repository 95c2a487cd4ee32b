#pragma once

#include <vector>

#include "game/loot/loot_hazards.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// All that can crash or hang the server in a roll of some list or chest, on a map of any
// difficulty. Names that are not defined, and entries that name nothing, are left to rules of their
// own.
std::vector<LootHazard> loot_objections(const Snapshot& tree);

}  // namespace arcsmith
