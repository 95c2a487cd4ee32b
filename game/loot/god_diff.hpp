#pragma once

#include <vector>

#include "game/loot/loot_diff.hpp"

namespace arcsmith {

// The gods whose prayers are answered otherwise, and their lists. These are not rolled, so what is
// compared is each entry's chance, its place in the order, and a spell's level. `rolled` has the
// other lists that have changed.
std::vector<CaseShift> diff_gods(const Snapshot& before, const Snapshot& after,
                                 const std::vector<CaseShift>& rolled, const LootCase& model);

}  // namespace arcsmith
