#pragma once

#include <map>
#include <vector>

#include "world/maps/placed.hpp"

namespace arcsmith {

// An object that has a `connected` line, or one whose dialog or hook signals a group.
struct ConnectedObject {
  Record object;  // The one that lies on the tile.
  MapTile tile;
  int64_t group = 0;
  bool sends = false;
  bool receives = false;   // It does something on a signal. A handle that only mirrors it does not.
  bool by_script = false;  // It is no member itself.
};

struct ConnectionsOfMap {
  FilePtr excerpt;  // It holds their objects.
  std::map<int64_t, std::vector<ConnectedObject>> groups;
  // An object has a hook to some other script, which may signal any group.
  bool has_other_scripts = false;
};

// Whether the object would send or take signals if it were in a group.
bool uses_signals(const Snapshot& tree, const Glance& object);

ConnectionsOfMap connections_of(const Snapshot& tree, const File& map);
// The same for objects that are at hand. Those that take no part may be among them.
ConnectionsOfMap connections_among(const Snapshot& tree, const ObjectsOnTiles& placed);

}  // namespace arcsmith
