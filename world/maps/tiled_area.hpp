#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "world/maps/tiling.hpp"

namespace arcsmith {

// A map among those that tiling joins.
struct TiledMap {
  const File* map = nullptr;
  MapTile corner;  // Where its tile 0, 0 lies.

  MapTile last() const {
    return {corner.x + map->map_header().width - 1, corner.y + map->map_header().height - 1};
  }
};

// The map, at 0, 0, and then all that lie at most `most_steps` edges from it, the nearest first.
// Each is there once. One that would overlap another, or is too large to draw, is left out.
std::vector<TiledMap> tiled_area_of(const Snapshot& tree, const File& map,
                                    int most_steps = INT32_MAX);
// One map of the tiled area that has the most maps. Null if no map has a neighbour.
const File* map_of_largest_area(const Snapshot& tree);
// The first and the last tile of the rectangle around an area.
std::pair<MapTile, MapTile> corners_of(std::span<const TiledMap> area);

}  // namespace arcsmith
