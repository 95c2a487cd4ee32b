#include "world/maps/tiled_area.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "world/maps/drawing.hpp"

namespace arcsmith {

namespace {

MapTile corner_beyond(const TiledMap& from, size_t edge, const MapHeader& neighbour) {
  const auto [x, y] = from.corner;
  const std::array<MapTile, 4> corners = {{{x, y - neighbour.height},
                                           {from.last().x + 1, y},
                                           {x, from.last().y + 1},
                                           {x - neighbour.width, y}}};
  return corners.at(edge);
}

}  // namespace

std::vector<TiledMap> tiled_area_of(const Snapshot& tree, const File& map, int most_steps) {
  std::vector<TiledMap> area{{&map.whole()}};
  std::vector<std::pair<MapTile, MapTile>> taken{{MapTile(), area.front().last()}};
  std::vector<int> steps{0};
  std::set<const File*> seen{&map.whole()};
  for (size_t index = 0; index < area.size() && steps[index] < most_steps; ++index) {
    for (size_t edge = 0; edge < kTilePathKeys.size(); ++edge) {
      const File* next = neighbour_of(tree, *area[index].map, edge);
      if (next == nullptr || seen.contains(next) || !check_can_be_drawn(*next)) continue;
      const TiledMap placed{next, corner_beyond(area[index], edge, next->map_header())};
      const auto overlaps = [first = placed.corner, last = placed.last()](const auto& other) {
        return first.x <= other.second.x && other.first.x <= last.x && first.y <= other.second.y &&
               other.first.y <= last.y;
      };
      if (std::ranges::any_of(taken, overlaps)) continue;
      seen.insert(next);
      area.push_back(placed);
      taken.emplace_back(placed.corner, placed.last());
      steps.push_back(steps[index] + 1);
    }
  }
  return area;
}

const File* map_of_largest_area(const Snapshot& tree) {
  std::set<const File*> seen;
  const File* largest = nullptr;
  size_t most = 1;
  for (const File* map : maps_of(tree)) {
    if (seen.contains(map) || !check_can_be_drawn(*map)) continue;
    const std::vector<TiledMap> area = tiled_area_of(tree, *map);
    for (const TiledMap& each : area) seen.insert(each.map);
    if (area.size() > most) largest = map;
    most = std::max(most, area.size());
  }
  return largest;
}

std::pair<MapTile, MapTile> corners_of(std::span<const TiledMap> area) {
  MapTile first;
  MapTile last;
  for (const TiledMap& each : area) {
    first = {std::min(first.x, each.corner.x), std::min(first.y, each.corner.y)};
    last = {std::max(last.x, each.last().x), std::max(last.y, each.last().y)};
  }
  return {first, last};
}

}  // namespace arcsmith
