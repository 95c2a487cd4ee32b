#pragma once

#include <span>
#include <string>

#include "report/words/json.hpp"
#include "world/maps/locks.hpp"

namespace arcsmith {

// "gate at 3, 4", "bronze_key, held by orc at 3, 4", or "5 objects".
std::string others_in_words(const Snapshot& tree, std::span<const Record> others);
// "It opens chest at 3, 4."
std::string lock_in_words(const Snapshot& tree, const LockOrKey& object);
// Null for what is neither a lock nor a key.
Json lock_json(const Snapshot& tree, const LockOrKey& object);

}  // namespace arcsmith
