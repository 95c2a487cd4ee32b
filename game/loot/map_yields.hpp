#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/loot/map_case.hpp"
#include "game/loot/simulate.hpp"

// What clearing each of many maps is worth.
namespace arcsmith {

struct MapYield {
  std::string path;
  int difficulty = 0;
  Prey prey;
  Result<Estimate> value;  // The mean of all that clearing it gives, or why that cannot be rolled.
};

struct YieldQuestion {
  std::optional<int> difficulty;  // Otherwise each map has its own.
  int64_t rolls = kUsualMapRolls;
  uint64_t seed = 1;
};

// In the order of the maps. Means add up, so each list is rolled once for each difficulty, however
// many maps have it. It fails only when it is cancelled.
Result<std::vector<MapYield>> map_yields(const Snapshot& tree, std::span<const File* const> maps,
                                         const YieldQuestion& question, const Effort& effort);

// Their values alone, for cases of whole maps.
Result<LootValues> mean_map_values(const Snapshot& tree, std::span<const LootCase> cases,
                                   const Effort& effort);

}  // namespace arcsmith
