#include "world/maps/address.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

constexpr size_t kNotInAddress = std::string_view::npos;

std::optional<MapTile> tile_in_address(std::string_view text) {
  const std::vector<std::string_view> numbers = split(text, ',');
  const std::optional<int64_t> x = parse_integer(trim(numbers.front()));
  const std::optional<int64_t> y = parse_integer(trim(numbers.back()));
  return numbers.size() == 2 && x && y ? std::optional(MapTile{*x, *y}) : std::nullopt;
}

std::vector<Record> items_held_by(Record holder) {
  std::vector<Record> items;
  for (const int item : holder.object().items) items.push_back(holder.with(item));
  return items;
}

// `among` may be of another excerpt than the object.
std::string step_to(Record object, std::span<const Record> among) {
  int64_t alike = 0;
  int64_t place = 0;
  for (const Record each : among) {
    if (each.object_name() != object.object_name()) continue;
    ++alike;
    if (each.object().opening == object.object().opening) place = alike;
  }
  const std::string name(object.object_name());
  return alike > 1 || parse_integer(name) ? fmt::format("{}#{}", name, place) : name;
}

Error not_one_object(const Snapshot& tree, const std::string& problem,
                     std::span<const Record> among) {
  if (among.empty()) return {problem};
  return {fmt::format("{}; choose among {}", problem, join(addresses_of(tree, among), ", "))};
}

Result<Record> take_step(const Snapshot& tree, std::span<const Record> among, std::string_view step,
                         std::string_view where) {
  const size_t mark = step.rfind('#');
  const std::optional<int64_t> place = parse_integer(step.substr(mark + 1));
  const std::string_view before_mark = step.substr(0, mark == kNotInAddress ? 0 : mark);
  const std::string_view name = place ? before_mark : step;
  std::vector<Record> named;
  std::ranges::copy_if(among, std::back_inserter(named),
                       [&](Record each) { return name.empty() || each.object_name() == name; });
  if (named.empty()) {
    std::ranges::copy_if(among, std::back_inserter(named),
                         [&](Record each) { return Glance(tree, each).shown_name() == name; });
  }
  if (!place && named.size() > 1)
    return not_one_object(tree, fmt::format("{} has more than one '{}'", where, step), named);
  if (place.value_or(1) < 1 || place.value_or(1) > std::ssize(named))
    return not_one_object(tree, fmt::format("{} has no '{}'", where, step), among);
  return named[place.value_or(1) - 1];
}

bool has_part_on(const Snapshot& tree, const Glance& head, MapTile tile) {
  const MapTile at = tile_of(head);
  return std::ranges::any_of(added_parts(tree, head), [&](Record record) {
    const Glance part(tree, record);
    return MapTile{at.x + part.number("x"), at.y + part.number("y")} == tile;
  });
}

// Heads that stand elsewhere come last, so that they do not change the numbers of the others. One
// is left out if its name would then be ambiguous.
ObjectsOnTiles objects_on_tile(const Snapshot& tree, const File& map, MapTile tile) {
  const ObjectsOnTiles all = objects_on_tiles(tree, map);
  std::vector<Record> here;
  std::vector<Record> covering;
  for (const Record each : all.objects) {
    const Glance object(tree, each);
    if (tile_of(object) == tile) {
      here.push_back(each);
    } else if (has_part_on(tree, object, tile)) {
      covering.push_back(each);
    }
  }
  for (const Record head : covering) {
    if (std::ranges::count(here, head.object_name(), &Record::object_name) == 0)
      here.push_back(head);
  }
  return {all.excerpt, std::move(here)};
}

}  // namespace

Result<MapAddress> parse_address(std::string_view text) {
  // A path may hold a colon too.
  for (size_t colon = text.find(':'); colon != kNotInAddress; colon = text.find(':', colon + 1)) {
    const size_t end = std::min(text.find(':', colon + 1), text.size());
    const std::optional<MapTile> tile = tile_in_address(text.substr(colon + 1, end - colon - 1));
    if (!tile) continue;
    MapAddress address{std::string(text.substr(0, colon)), tile};
    for (const std::string_view step : words_of(text.substr(std::min(end + 1, text.size())), "/"))
      address.steps.emplace_back(step);
    return address;
  }
  const size_t colon = text.rfind(':');
  if (colon != kNotInAddress && trim(text.substr(colon + 1), "0123456789,.;x- ").empty())
    return Error{fmt::format("'{}' names no tile; write it as /town/inn:3,4", text)};
  return MapAddress{std::string(text)};
}

Result<const File*> map_named(const Snapshot& tree, std::string_view path) {
  if (const File* map = find_map(tree, path)) return map;
  if (!tree.maps_are_loaded())
    return Error{fmt::format("'{}' would be a map, and no maps are open; add --maps DIR", path)};
  return Error{unknown_name_message(tree, Kind::map, path)};
}

Result<ObjectsOnTiles> objects_at(const Snapshot& tree, const MapAddress& address) {
  const Result<const File*> map = map_named(tree, address.map);
  if (!map) return map.error();
  if (!address.tile) return Error{fmt::format("name a tile too, as in {}:3,4", address.map)};
  std::string where = fmt::format("{}:{},{}", address.map, address.tile->x, address.tile->y);
  if (!is_on_map(**map, *address.tile)) {
    return Error{fmt::format("{} is off the map, which is {} by {} and counts from 0", where,
                             (*map)->map_header().width, (*map)->map_header().height)};
  }
  ObjectsOnTiles found = objects_on_tile(tree, **map, *address.tile);
  std::vector<Record> among = found.objects;
  for (const std::string& step : address.steps) {
    const Result<Record> chosen = take_step(tree, among, step, where);
    if (!chosen) return chosen.error();
    where += (&step == address.steps.data() ? ":" : "/") + step;
    found.objects = {*chosen};
    among = items_held_by(*chosen);
  }
  return found;
}

Result<AddressedObject> object_at(const Snapshot& tree, std::string_view address) {
  const Result<MapAddress> parsed = parse_address(address);
  const Result<ObjectsOnTiles> found = parsed ? objects_at(tree, *parsed) : parsed.error();
  if (!found) return found.error();
  std::vector<Record> meant = found->objects;
  if (meant.empty()) return Error{fmt::format("nothing lies at {}", address)};
  if (meant.size() > 1)
    std::erase_if(meant, [&](Record each) { return Glance(tree, each).flag("is_floor"); });
  if (meant.size() == 1) return AddressedObject{found->excerpt, meant.front()};
  return not_one_object(tree, fmt::format("several objects lie at {}", address), found->objects);
}

std::vector<std::string> addresses_of(const Snapshot& tree, std::span<const Record> objects) {
  if (objects.empty()) return {};
  const File& map = objects.front().file->whole();
  std::set<std::string_view> names;
  for (const Record each : objects) names.insert(outermost_object(each).object_name());
  const ObjectsOnTiles namesakes = objects_on_tiles(
      tree, map, [&](const Glance& each) { return names.contains(each.record().object_name()); });
  std::map<MapTile, std::vector<Record>> stacks;
  for (const Record each : namesakes.objects) stacks[tile_of(tree, each)].push_back(each);

  std::vector<std::string> addresses;
  addresses.reserve(objects.size());
  for (Record object : objects) {
    std::string inside;
    for (; object.object().owner != kNoRecord; object = object.with(object.object().owner))
      inside.insert(0, "/" + step_to(object, items_held_by(object.with(object.object().owner))));
    const MapTile tile = tile_of(tree, object);
    addresses.push_back(fmt::format("{}:{},{}:{}{}", map.game_path(), tile.x, tile.y,
                                    step_to(object, stacks[tile]), inside));
  }
  return addresses;
}

std::string name_or_address(const Snapshot& tree, Record object) {
  const bool is_placed = object.file->format() == Format::map;
  return is_placed ? address_of(tree, object) : std::string(object.object_name());
}

std::string address_of(const Snapshot& tree, Record object) {
  return addresses_of(tree, {&object, 1}).front();
}

}  // namespace arcsmith
