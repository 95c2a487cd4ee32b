#pragma once

#include <optional>
#include <string>

#include "workspace/change.hpp"
#include "world/maps/tiling.hpp"

namespace arcsmith {

struct ExitTarget {
  std::string map;              // From the root of the maps.
  std::optional<MapTile> tile;  // Nothing for its entry point.
  // The archetype of an exit that leads back from there, or empty for none. An exit that stands
  // there already is used instead, unless it leads to a third map.
  std::string way_back;
};

// Whether the object is an exit, a teleporter, a player changer, a pit, a trapdoor or a shop mat.
// The last three stay on their own map.
bool can_be_linked(const Snapshot& tree, Record object);
// An archetype that suits as the way back: stairs up for stairs down. Empty if there is no exit.
std::string suggested_way_back(const Snapshot& tree, Record exit);

// A path that was relative stays so.
Result<Change> link_exit(const Snapshot& tree, Record exit, const ExitTarget& target);

}  // namespace arcsmith
