#pragma once

#include <vector>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// How often the entry is taken once its list or branch is entered, from 0 to 1.
double own_share_of(Record entry);
// The same for each of the entries of one list, without adding up its weights each time.
std::vector<double> own_shares_of(const std::vector<Record>& entries);

// The `chance` that comes closest to that share: a percentage, or a weight where one is picked.
Result<int> chance_for_share(Record entry, double share);

}  // namespace arcsmith
