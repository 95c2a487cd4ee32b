#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edits/maps/edit_tiles.hpp"
#include "world/maps/connections.hpp"
#include "world/maps/drawing.hpp"
#include "world/maps/exits.hpp"

namespace arcsmith {

// All that is worked out from one state of an open map. It alone holds the map's whole parse.
class MapScene {
 public:
  struct Exit {
    MapExit exit;
    Arrival arrival;

    bool is_closed() const { return arrival.how >= Arrival::How::no_map; }
  };

  // An excerpt with all its objects saves parsing the map again.
  MapScene(SnapshotPtr tree, const File& map);

  const SnapshotPtr& snapshot() const { return tree_; }
  const File& map() const { return *stacks_.excerpt(); }
  const MapStacks& stacks() const { return stacks_; }
  const MapDrawing& drawing() const { return drawing_; }
  TileArea area() const { return {{}, {drawing_.width - 1, drawing_.height - 1}}; }

  // Objects count as in the stacks.
  const PlacedObject& object(int index) const { return stacks_.objects()[index]; }
  int head_of(int index) const {
    return object(index).head == kNoRecord ? index : object(index).head;
  }
  // The object on a tile whose text holds that byte, or kNoRecord.
  int object_at(uint32_t offset) const;
  // The tiles of a head and its parts.
  TileArea area_of(int head) const;
  std::optional<Exit> exit_at(int head) const;
  // The topmost exit on the tile.
  std::optional<Exit> exit_on(MapTile tile) const;

  // These are worked out when they are first asked for.
  const std::vector<Exit>& exits();
  const ConnectionsOfMap& connections();
  const std::vector<MapObstacle>& obstacles();
  int64_t computed_difficulty();
  int64_t difficulty();

 private:
  SnapshotPtr tree_;
  MapStacks stacks_;
  MapDrawing drawing_;
  std::vector<int> parts_;
  std::optional<std::vector<Exit>> exits_;
  std::optional<ConnectionsOfMap> connections_;
  std::optional<std::vector<MapObstacle>> obstacles_;
  std::optional<int64_t> computed_difficulty_;
};

// "12 × 8"
std::string size_in_words(TileArea area);

}  // namespace arcsmith
