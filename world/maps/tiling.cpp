#include "world/maps/tiling.hpp"

#include "formats/map/map_paths.hpp"

namespace arcsmith {

const File* find_map(const Snapshot& tree, std::string_view path) {
  return tree.find(Kind::map, path).file;
}

std::vector<const File*> maps_of(const Snapshot& tree) {
  std::vector<const File*> maps;
  for (const NamedRecord& each : tree.winners(Kind::map)) maps.push_back(each.record.file);
  return maps;
}

bool is_on_map(const File& map, MapTile tile) {
  const MapHeader& header = map.map_header();
  return tile.x >= 0 && tile.y >= 0 && tile.x < header.width && tile.y < header.height;
}

MapTile entry_of(const File& map) {
  const MapHeader& header = map.map_header();
  return {header.number(map.bytes(), "enter_x"), header.number(map.bytes(), "enter_y")};
}

std::string neighbour_path(const File& map, size_t edge) {
  const std::string_view written = map.map_header().text(map.bytes(), kTilePathKeys.at(edge));
  return written.empty() ? "" : resolve_map_path(map.game_path(), written);
}

const File* neighbour_of(const Snapshot& tree, const File& map, size_t edge) {
  if (!map.map_header().has_neighbour.at(edge)) return nullptr;
  const File* neighbour = find_map(tree, neighbour_path(map, edge));
  return neighbour != nullptr && !neighbour->map_header().is_refused ? neighbour : nullptr;
}

std::optional<MapSpot> follow_tiling(const Snapshot& tree, const File& map, MapTile tile) {
  constexpr size_t kNorth = 0;
  constexpr size_t kEast = 1;
  constexpr size_t kSouth = 2;
  constexpr size_t kWest = 3;
  if (map.map_header().is_refused) return std::nullopt;
  const File* here = &map.whole();
  while (!is_on_map(*here, tile)) {
    const MapHeader& header = here->map_header();
    size_t edge = tile.y < 0 ? kNorth : kSouth;
    if (tile.x < 0 || tile.x >= header.width) edge = tile.x < 0 ? kWest : kEast;
    here = neighbour_of(tree, *here, edge);
    if (here == nullptr) return std::nullopt;
    if (edge == kNorth) tile.y += here->map_header().height;
    if (edge == kEast) tile.x -= header.width;
    if (edge == kSouth) tile.y -= header.height;
    if (edge == kWest) tile.x += here->map_header().width;
  }
  return MapSpot{here, tile};
}

}  // namespace arcsmith
