#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/random_map/random_map.hpp"
#include "world/maps/placed.hpp"

namespace arcsmith {

// An exit, a player changer or a teleporter that has somewhere to go.
struct MapExit {
  Record object;
  MapTile tile;
  int64_t type = 0;
  std::string path;  // From the root, whether there is such a map or not. "/!" for a random one.
  MapTile to;        // Its `hp` and `sp`.
  bool has_path = true;  // A teleporter without one stays on its own map.

  bool is_random() const { return leads_to_random_map(path); }
};

// Nothing if the object is not such an exit.
std::optional<MapExit> exit_of(const Glance& object);

// The path of the map at the bottom of the random dungeon behind the exit, or nothing.
std::string final_map_of(const Snapshot& tree, const MapExit& exit);

struct ExitsOfMap {
  FilePtr excerpt;  // It holds their objects.
  std::vector<MapExit> exits;
};

// The exits on the map's tiles, in file order.
ExitsOfMap exits_of(const Snapshot& tree, const File& map);

struct Arrival {
  enum class How : uint8_t {
    at_place,
    by_tiling,      // On a neighbour of the map.
    at_entry,       // As it asks for, with -1, -1.
    entry_instead,  // Its place is off the map, and the server logs an error.
    // With these it has no spot.
    random_map,
    own_copy,  // Its path is that of one player's map.
    no_map,    // The map is missing or refused.
    off_map,   // The entry is off the map too, or a teleporter's place on its own map is.
  };

  How how = How::no_map;
  MapSpot spot;  // If something blocks it, the server takes a free tile nearby.
};

Arrival arrival_of(const Snapshot& tree, const MapExit& exit);

}  // namespace arcsmith
