#pragma once

#include "loot_case.hpp"
#include "loot_sample.hpp"
#include "progress.hpp"
#include "result.hpp"
#include "snapshot.hpp"

namespace arcsmith {

// Rolls a case. It fails on content that would break the server, and when it is cancelled.
Result<LootSample> simulate_loot(const Snapshot& tree, const LootCase& loot, Progress& progress);

}  // namespace arcsmith
