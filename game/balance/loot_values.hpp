#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "catalog.hpp"
#include "simulate.hpp"

namespace arcsmith {

inline constexpr int64_t kRollsForMeanValue = 10'000;

// How the row's loot is rolled, and otherwise like `model`. Nothing if it has none.
std::optional<LootCase> loot_case_of(const Snapshot& tree, const CatalogRow& row, LootCase model);

// The mean value of one roll, or why the case cannot be rolled, by the case's name.
using LootValues = std::map<std::string, Result<Estimate>, std::less<>>;
// It fails only when it is cancelled.
Result<LootValues> mean_loot_values(const Snapshot& tree, std::span<const LootCase> cases,
                                    const Effort& effort);

}  // namespace arcsmith
