#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "game/loot/simulate.hpp"

namespace arcsmith {

inline constexpr int64_t kRollsForMeanValue = 10'000;

// The mean value of one roll, or why the case cannot be rolled, by the case's name.
using LootValues = std::map<std::string, Result<Estimate>, std::less<>>;
// It fails only when it is cancelled.
Result<LootValues> mean_loot_values(const Snapshot& tree, std::span<const LootCase> cases,
                                    const Effort& effort);

}  // namespace arcsmith
