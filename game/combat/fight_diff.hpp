#pragma once

#include <string>
#include <vector>

#include "game/loot/loot_diff.hpp"

namespace arcsmith {

// As `diff_loot`, with the fighting numbers of monsters, races, skills and gear. A monster whose
// numbers have moved meets the standard player of `after` in both of its states.
Result<LootDiff> diff_loot_and_fights(const Snapshot& before, const Snapshot& after,
                                      DifficultyRange range, const LootCase& model,
                                      const Effort& effort,
                                      const std::vector<std::string>& names = {});

}  // namespace arcsmith
