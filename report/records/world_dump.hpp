#pragma once

#include "report/words/json.hpp"
#include "world/formulae/formulae.hpp"
#include "world/quests/quests.hpp"
#include "world/regions/regions.hpp"

namespace arcsmith {

// What the server holds, each as one JSON object. Bytes are taken as Latin-1.
// The map must not be refused.
Json dump_map(const Snapshot& tree, const Regions& regions, const File& map);
Json dump_quest(const Quest& quest);
Json dump_formula(const Formula& formula);
Json dump_region(const Region& region);

}  // namespace arcsmith
