#include "cli/options/map_options.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/maps/written_map.hpp"

namespace arcsmith {
namespace {

Result<MapSpot> spot_to_move_to(const Snapshot& tree, const File& from, const std::string& typed) {
  const Result<MapAddress> address =
      parse_address(is_map_address(typed) ? typed : fmt::format("{}:{}", from.game_path(), typed));
  if (!address || !address->tile || !address->steps.empty())
    return Error{fmt::format("TO takes a tile, as 3,4 or /town/inn:3,4, not '{}'", typed)};
  const Result<const File*> map = map_named(tree, address->map);
  if (!map) return map.error();
  return MapSpot{*map, *address->tile};
}

Result<Change> carry_objects(const Snapshot& tree, const std::vector<Record>& objects, MapTile from,
                             MapSpot to, bool copies) {
  if (objects.empty()) return Change();
  if (!copies && to.map == &objects.front().file->whole())
    return move_objects(tree, objects, {to.tile.x - from.x, to.tile.y - from.y});
  Result<Change> change = paste_objects(tree, *to.map, copy_objects(tree, objects, from), to.tile);
  if (!change || copies) return change;
  const Result<Change> removal = remove_objects(objects);
  if (!removal) return removal.error();
  change->relabel(fmt::format("{}; {}", removal->label(), change->label()));
  return change->edit(*objects.front().file, removal->edits().front().splices);
}

}  // namespace

std::vector<Option> with_map_edit_options(std::vector<Option> options) {
  options.push_back(maps_option());
  return with_write_options(std::move(options));
}

Option area_option() { return {"--area", "So many tiles, right and down from that one", "WxH"}; }

Result<OpenedTiles> open_tiles(const Arguments& arguments, const Console& console,
                               std::string_view argument) {
  const Result<MapAddress> address = parse_address(arguments.text(argument));
  if (!address) return address.error();
  if (!address->tile)
    return Error{fmt::format("{} needs a map and a tile, as in /town/inn:3,4", argument)};
  OpenedTiles opened{.area = {*address->tile, *address->tile},
                     .names_object = !address->steps.empty()};
  if (arguments.has("--area")) {
    const auto size = number_pair(arguments, "--area", 'x');
    if (!size) return size.error();
    if ((*size)[0] < 1 || (*size)[1] < 1) return Error{"--area is at least 1x1"};
    if (opened.names_object) return Error{"--area takes a tile, and no object"};
    opened.area.most = {address->tile->x + (*size)[0] - 1, address->tile->y + (*size)[1] - 1};
  }
  const Result<SnapshotPtr> tree = open_layers(arguments, console, layers_with_maps(arguments));
  const Result<const File*> map = tree ? map_named(**tree, address->map) : tree.error();
  if (!map) return map.error();
  opened.tree = *tree;
  opened.map = *map;
  const WrittenMap written(**map);
  for (const MapTile corner : {opened.area.least, opened.area.most}) {
    if (!written.holds(corner))
      return Error{fmt::format("{} is outside {}, which is {} x {} and counts from 0",
                               tile_text(corner), address->map, written.size().x,
                               written.size().y)};
  }
  return opened;
}

Result<Exit> move_on_map(const Arguments& arguments, const Console& console) {
  const Result<OpenedTiles> opened = open_tiles(arguments, console, "NAME");
  if (!opened) return opened.error();
  const Snapshot& tree = *opened->tree;
  const Result<MapSpot> to = spot_to_move_to(tree, *opened->map, arguments.text("TO"));
  if (!to) return to.error();
  const auto finish = [&](const std::vector<Record>& objects, MapTile from) {
    return print_or_write(arguments, console, opened->tree,
                          carry_objects(tree, objects, from, *to, arguments.has("--copy")));
  };
  if (arguments.has("--area"))
    return finish(objects_in(*opened->map, opened->area), opened->area.least);
  const Result<AddressedObject> found = object_at(tree, arguments.text("NAME"));
  if (!found) return found.error();
  if (found->record.object().role == Role::item)
    return Error{
        fmt::format("'{}' is in an inventory, and lies on no tile", found->record.object_name())};
  return finish({found->record}, tile_of(tree, found->record));
}

}  // namespace arcsmith
