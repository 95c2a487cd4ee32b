#include "world/maps/placed.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "formats/arc/arc.hpp"
#include "formats/arc/arc_line.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// The server loses an object of a player's type, and all objects after it. It also loses an object
// whose "end" has no LF.
uint32_t end_of_kept_objects(const Snapshot& tree, const File& samples) {
  const std::vector<Object>& objects = samples.parsed().objects;
  for (int index = 0; index <= last_index(objects); ++index) {
    const Object& object = objects[index];
    if (object.role != Role::map_object) continue;
    if (!samples.text(object.closing).ends_with('\n') ||
        Glance(tree, {&samples, index}).type() == object_type::kPlayer)
      return object.opening.begin;
  }
  return UINT32_MAX;
}

ObjectsOnTiles kept_objects(FilePtr excerpt, uint32_t end) {
  ObjectsOnTiles kept{std::move(excerpt)};
  const std::vector<Object>& objects = kept.excerpt->parsed().objects;
  for (int index = 0; index <= last_index(objects); ++index) {
    if (objects[index].role == Role::map_object && objects[index].opening.begin < end)
      kept.objects.push_back({kept.excerpt.get(), index});
  }
  return kept;
}

bool is_more_line(const std::optional<TextLine>& line) {
  return line && is_keyword_line(line->text, "More");
}

}  // namespace

MapTile tile_of(const Glance& object) {
  const File& map = *object.record().file;
  MapTile tile{object.number("x"), object.number("y")};
  // A part archetype lands at its own offset from the place that is written.
  if (const Record part = object.archetype(); part && part.object().role == Role::part) {
    const auto sum = [&](std::string_view key) {
      return own_number(map.bytes(), object.record().object(), key) +
             own_number(part.file->bytes(), part.object(), key);
    };
    tile = {sum("x"), sum("y")};
  }
  return nearest_tile_on(map, tile);
}

MapTile nearest_tile_on(const File& map, MapTile place) {
  const MapHeader& header = map.map_header();
  // A map that lacks its size is refused, but its author still wants to see it.
  const auto within = [](int64_t at, int64_t side) {
    return std::max<int64_t>(0, side > 0 ? std::min(at, side - 1) : at);
  };
  return {within(place.x, header.width), within(place.y, header.height)};
}

MapTile tile_of(const Snapshot& tree, Record object) {
  return tile_of(Glance(tree, outermost_object(object)));
}

bool is_written_as_part(Record object) {
  const uint32_t begin = object.object().opening.begin;
  return begin > 0 && is_more_line(line_at(object.file->bytes(), begin - 1));
}

ObjectsOnTiles samples_on_tiles(const Snapshot& tree, const File& map) {
  FilePtr samples = map.samples();
  const uint32_t end = end_of_kept_objects(tree, *samples);
  return kept_objects(end == UINT32_MAX ? std::move(samples) : map.all_objects(), end);
}

ObjectsOnTiles objects_on_tiles(const Snapshot& tree, const File& map,
                                const std::function<bool(const Glance&)>& test) {
  const FilePtr samples = map.samples();
  const uint32_t end = end_of_kept_objects(tree, *samples);
  if (!test) return kept_objects(map.is_parsed() ? map.shared_from_this() : map.all_objects(), end);
  const auto fails = [&](Record object) { return !test(Glance(tree, object)); };
  ObjectsOnTiles found = kept_objects(samples, end);
  std::erase_if(found.objects, fails);
  if (std::ranges::all_of(found.objects, [&](Record each) { return found.count_of(each) == 1; }))
    return found;
  std::vector<uint32_t> offsets;
  offsets.reserve(found.objects.size());
  for (const Record each : found.objects) offsets.push_back(each.object().opening.begin);
  return kept_objects(map.objects_like(offsets), end);
}

std::vector<Record> added_parts(const Snapshot& tree, const Glance& head) {
  if (!head.archetype() || head.archetype().object().parts.empty()) return {};
  LineReader after(head.record().file->bytes());
  after.seek(head.record().object().closing.end);
  if (is_more_line(after.next_significant()) || is_written_as_part(head.record())) return {};
  return parts_of(tree, head.archetype());
}

}  // namespace arcsmith
