#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

struct MapTile {
  int64_t x = 0;
  int64_t y = 0;

  auto operator<=>(const MapTile&) const = default;
};

struct MapSpot {
  const File* map = nullptr;
  MapTile tile;
};

// The map at a path from the root, refused or not. Null if there is none.
const File* find_map(const Snapshot& tree, std::string_view path);
// The winner of each path, in load order.
std::vector<const File*> maps_of(const Snapshot& tree);

bool is_on_map(const File& map, MapTile tile);
MapTile entry_of(const File& map);

// The path from the root of the neighbour at an edge, or empty. Edges count as in kTilePathKeys.
std::string neighbour_path(const File& map, size_t edge);
// Null if the map has no neighbour at that edge, or the neighbour is missing or refused.
const File* neighbour_of(const Snapshot& tree, const File& map, size_t edge);
// Where a tile is, which may lie beyond the edges. Nothing if the neighbours end before it.
std::optional<MapSpot> follow_tiling(const Snapshot& tree, const File& map, MapTile tile);

}  // namespace arcsmith
