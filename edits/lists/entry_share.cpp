#include "edits/lists/entry_share.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "edits/lists/edit_treasure.hpp"
#include "game/loot/entry_context.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {

double own_share_of(Record entry) { return entry_factors(entry).back(); }

std::vector<double> own_shares_of(const std::vector<Record>& entries) {
  std::vector<double> shares;
  double weights = 0;
  for (const Record entry : entries)
    weights += can_have_branches(entry) ? 0 : read_entry(entry).chance;
  shares.reserve(entries.size());
  for (const Record entry : entries)
    shares.push_back(can_have_branches(entry) ? own_share_of(entry)
                                              : read_entry(entry).chance / std::max(weights, 1.0));
  return shares;
}

Result<int> chance_for_share(Record entry, double share) {
  if (!(share >= 0 && share <= 1)) {
    return Error{fmt::format(
        "{} cannot be taken {:.4g}% of the time; for more than 100%, add a second entry",
        entry_in_list(entry), share * 100)};
  }
  if (can_have_branches(entry)) return static_cast<int>(std::lround(share * 100));
  if (entry.with(entry.entry().chain).chain().entries.size() == 1)
    return Error{fmt::format("{} is picked every time, as it is alone", entry_in_list(entry))};
  return weight_for_share(entry, share);
}

}  // namespace arcsmith
