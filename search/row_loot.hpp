#pragma once

#include <optional>

#include "game/balance/risk_reward.hpp"
#include "search/catalog.hpp"

// The loot of what a search finds.
namespace arcsmith {

// How the row's loot is rolled, and otherwise like `model`. Nothing if it has none.
std::optional<LootCase> loot_case_of(const Snapshot& tree, const CatalogRow& row, LootCase model);

// Those that the query of the question finds.
Result<MonsterPays> roll_monsters(const Snapshot& tree, const PayQuestion& question,
                                  const Effort& effort);

}  // namespace arcsmith
