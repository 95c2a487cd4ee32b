#pragma once

#include <string_view>
#include <unordered_set>

#include "snapshot.hpp"

namespace arcsmith {

// The lists that can reach an entry for the archetype, with every gate open. The names point into
// the snapshot.
std::unordered_set<std::string_view> lists_that_drop(const Snapshot& tree,
                                                     std::string_view archetype);

}  // namespace arcsmith
