#pragma once

#include <cstdint>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

struct Gift {
  Record item;  // In the speaker's inventory. The player gets a copy.
  int64_t count = 1;
};

// What the rules of the speaker's JSON dialog hand over, whatever their conditions.
std::vector<Gift> gifts_of(const Snapshot& tree, Record speaker);

}  // namespace arcsmith
