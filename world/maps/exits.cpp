#include "world/maps/exits.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/map/map_paths.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

std::optional<MapExit> exit_of(const Glance& object) {
  if (!is_exit_type(object.type())) return std::nullopt;
  const std::string_view own = object.record().file->game_path();
  const std::string_view written = object.text("slaying");
  const MapTile to{object.number("hp"), object.number("sp")};
  if (written.empty() && (object.type() != object_type::kTeleporter || to == MapTile()))
    return std::nullopt;
  std::string path(written.empty() ? own : written);
  if (!leads_to_random_map(written)) path = resolve_map_path(own, path);
  return MapExit{object.record(), tile_of(object), object.type(), std::move(path), to,
                 !written.empty()};
}

std::string final_map_of(const Snapshot& tree, const MapExit& exit) {
  const Line* message = exit.is_random() ? Glance(tree, exit.object).own_line("msg") : nullptr;
  if (message == nullptr) return "";
  const File& map = *exit.object.file;
  std::string path;
  for (const Line& line : random_map_lines(map.bytes(), message->value)) {
    if (map.text(line.key) == "final_map") path = resolve_map_path("/", trim(map.text(line.value)));
  }
  return path;
}

ExitsOfMap exits_of(const Snapshot& tree, const File& map) {
  const ObjectsOnTiles placed =
      objects_on_tiles(tree, map, [](const Glance& each) { return exit_of(each).has_value(); });
  ExitsOfMap found{placed.excerpt};
  for (const Record object : placed.objects) {
    std::optional<MapExit> exit = exit_of(Glance(tree, object));
    if (exit && !is_written_as_part(object)) found.exits.push_back(std::move(*exit));
  }
  return found;
}

Arrival arrival_of(const Snapshot& tree, const MapExit& exit) {
  using How = Arrival::How;
  if (exit.is_random()) return {How::random_map};
  if (exit.path.starts_with('~')) return {How::own_copy};
  const File* map = find_map(tree, exit.path);
  if (map == nullptr || map->map_header().is_refused) return {How::no_map};
  if (!exit.has_path)
    return is_on_map(*map, exit.to) ? Arrival{How::at_place, {map, exit.to}}
                                    : Arrival{How::off_map};
  const bool asks_for_entry = exit.to == MapTile{-1, -1};
  MapTile place = exit.to;
  if ((place.x < 0) != (place.y < 0))
    place = {std::max<int64_t>(place.x, 0), std::max<int64_t>(place.y, 0)};
  if (const auto spot = asks_for_entry ? std::nullopt : follow_tiling(tree, *map, place))
    return {is_on_map(*map, place) ? How::at_place : How::by_tiling, *spot};
  const std::optional<MapSpot> entry = follow_tiling(tree, *map, entry_of(*map));
  if (!entry) return {How::off_map};
  return {asks_for_entry ? How::at_entry : How::entry_instead, *entry};
}

}  // namespace arcsmith
