#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "world/maps/stacks.hpp"

namespace arcsmith {

// In tiles. The largest map of the game has a fifth of that.
inline constexpr int64_t kMaxDrawnMapSide = 1000;

// A map as a player sees it. It points into nothing, and so outlives the snapshot.
struct MapDrawing {
  static constexpr int kLayers = 10;

  struct Look {
    std::string face;                 // At rest. Empty for an object of an unknown archetype.
    std::vector<std::string> frames;  // Empty unless the game plays them.
    double seconds_per_frame = 0;

    auto operator<=>(const Look&) const = default;
  };

  // Its image ends at the bottom right corner of the tile, which may lie beyond the map.
  struct Sprite {
    int x = 0;
    int y = 0;
    int look = 0;
    int layer = 0;
  };

  int width = 0;  // Where the header lacks them, these reach as far as the objects.
  int height = 0;
  std::vector<Look> looks;
  std::vector<Sprite> sprites;  // In the order in which they are painted.
  // What a player does not see, as it is invisible, blank or under a floor.
  std::vector<Sprite> unseen;
};

inline constexpr std::string_view kBlankFace = "blank.111";

// It reads only the header.
Result<> check_can_be_drawn(const File& map);
MapDrawing drawing_of(const Snapshot& tree, const MapStacks& stacks);

struct MapObstacle {
  MapTile tile;
  bool stops_walking = false;
  bool stops_sight = false;
};

std::vector<MapObstacle> obstacles_of(const MapStacks& stacks);

}  // namespace arcsmith
