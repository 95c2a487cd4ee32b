#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "game/loot/loot_sample.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

struct MatchingDrops {
  std::vector<DropRow> rows;
  double drops = 0;  // Of them all, in the mean roll. Their chances cannot be added, but these can.
};

// The rows whose archetype a search such as "is:gem" finds.
Result<MatchingDrops> drops_matching(const Snapshot& tree, const std::vector<DropRow>& rows,
                                     std::string_view search);

}  // namespace arcsmith
