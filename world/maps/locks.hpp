#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "world/objects/glance.hpp"

namespace arcsmith {

// A lock is a door or a container, and a key is a special key.
enum class LockPart : uint8_t { none, lock, key };
LockPart lock_part_of(const Snapshot& tree, Record object);
// In either order, and whatever their codes.
bool are_lock_and_key(const Snapshot& tree, Record one, Record other);

struct LockOrKey {
  LockPart part = LockPart::none;
  std::string_view code;
  bool takes_plain_keys = false;
  // The keys of a lock, or the locks of a key, on its own map. They may be in inventories.
  std::vector<Record> counterparts;
  FilePtr excerpt;  // It holds them.
};

// For an object of a map.
LockOrKey lock_or_key_of(const Snapshot& tree, Record object);

}  // namespace arcsmith
