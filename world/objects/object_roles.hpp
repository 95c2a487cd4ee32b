#pragma once

#include <cstdint>

#include "world/objects/object_types.hpp"

// What objects of several types have in common.
namespace arcsmith {

// A door or a gate.
constexpr bool is_door_type(int64_t type) {
  using namespace object_type;
  return type == kDoor || type == kLockedDoor || type == kGate || type == kTimedGate;
}

// A special key with the same `slaying` opens it.
constexpr bool is_lock_type(int64_t type) {
  using namespace object_type;
  return type == kDoor || type == kLockedDoor || type == kContainer;
}

// For a Glance, or the Subject of a rule.
template <typename Seen>
bool can_speak(const Seen& object) {
  return object.flag("monster") || object.type() == object_type::kMagicEar;
}

}  // namespace arcsmith
