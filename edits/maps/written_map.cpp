#include "edits/maps/written_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "edits/records/record_text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/maps/placed.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// Null for a line that is neither "x" nor "y".
int64_t MapTile::*coordinate_set_by(const Line& line) {
  static const Field* const x = &schema().field("x");
  static const Field* const y = &schema().field("y");
  if (line.field == x) return &MapTile::x;
  return line.field == y ? &MapTile::y : nullptr;
}

MapTile written_place(Record object) {
  MapTile place;
  for (const Line& line : object.object().lines) {
    if (const auto coordinate = coordinate_set_by(line))
      place.*coordinate = line.field->width.wrap(read_integer(object.file->text(line.value)));
  }
  return place;
}

void put_place_lines(Record record, MapTile place, Splices& splices) {
  if (written_place(record) == place) return;
  const Object& object = record.object();
  const size_t first = splices.size();
  for (const Line& line : object.lines) {
    if (coordinate_set_by(line) != nullptr) splices.push_back({line.whole, ""});
  }
  if (splices.size() == first) {
    const Span after =
        object.items.empty() ? object.closing : record.with(object.items.front()).object().opening;
    splices.push_back({after.start(), ""});
  }
  const std::string_view ending = line_ending_at(record.file->bytes(), object.opening.begin);
  if (place.x != 0) splices[first].bytes += fmt::format("x {}{}", place.x, ending);
  if (place.y != 0) splices[first].bytes += fmt::format("y {}{}", place.y, ending);
}

// The head and its written parts, each with its place if the head were at `place`.
template <typename Visit>
void visit_written_parts(const WrittenObject& object, MapTile place, const Visit& visit) {
  const MapTile from = written_place(object.head);
  for (int index = object.head.index; index <= object.last; ++index) {
    const Record part = object.head.with(index);
    if (part.object().role != Role::map_object) continue;
    const MapTile own = written_place(part);
    visit(part, MapTile{own.x - from.x + place.x, own.y - from.y + place.y});
  }
}

}  // namespace

Splices WrittenObject::moved_to(MapTile place) const {
  Splices splices;
  visit_written_parts(*this, place,
                      [&](Record part, MapTile to) { put_place_lines(part, to, splices); });
  return splices;
}

std::string WrittenObject::text_at(MapTile place) const {
  const Span whole = span();
  Splices splices = moved_to(place);
  for (Splice& each : splices)
    each.span = {each.span.begin - whole.begin, each.span.end - whole.begin};
  return as_lf_lines(*apply_splices(head.file->text(whole), std::move(splices)));
}

std::vector<MapTile> WrittenObject::tiles_from(const Snapshot& tree, MapTile place) const {
  std::vector<MapTile> tiles;
  visit_written_parts(*this, place, [&](Record /*part*/, MapTile to) { tiles.push_back(to); });
  const Record archetype = tree.find(Kind::archetype, head.object_name());
  if (tiles.size() > 1 || !archetype || archetype.object().parts.empty()) return tiles;
  for (const Record part : parts_of(tree, archetype)) {
    const MapTile offset = written_place(part);
    tiles.push_back({place.x + offset.x, place.y + offset.y});
  }
  return tiles;
}

WrittenMap::WrittenMap(const File& map)
    : map_(map), size_{map.map_header().width, map.map_header().height} {
  read_objects();
  int64_t against_columns = 0;
  int64_t against_rows = 0;
  by_tile_.reserve(objects_.size());
  for (const WrittenObject& object : objects_) {
    const MapTile before = by_tile_.empty() ? object.tile : by_tile_.back()->tile;
    if (object.tile < before) ++against_columns;
    if (std::pair(object.tile.y, object.tile.x) < std::pair(before.y, before.x)) ++against_rows;
    by_tile_.push_back(&object);
  }
  by_rows_ = against_rows < against_columns;
  if (std::min(against_rows, against_columns) == 0) return;
  std::ranges::stable_sort(by_tile_, [&](const WrittenObject* one, const WrittenObject* other) {
    return comes_before(one->tile, other->tile);
  });
}

void WrittenMap::read_objects() {
  const std::vector<Object>& all = map_.parsed().objects;
  const bool has_size = size_.x > 0 && size_.y > 0;
  objects_.reserve(all.size());
  for (int index = 0; index <= last_index(all); ++index) {
    if (all[index].role != Role::map_object) continue;
    const Record record{&map_, index};
    if (!objects_.empty() && all[objects_.back().last].closing.end != all[index].opening.begin &&
        is_written_as_part(record)) {
      objects_.back().last = index;
      continue;
    }
    const MapTile place = written_place(record);
    if (!has_size) size_ = {std::max(size_.x, place.x + 1), std::max(size_.y, place.y + 1)};
    // The server moves what is outside to the nearest edge.
    objects_.push_back({record,
                        index,
                        {std::max<int64_t>(0, std::min(place.x, size_.x - 1)),
                         std::max<int64_t>(0, std::min(place.y, size_.y - 1))}});
  }
}

bool WrittenMap::holds(MapTile tile) const {
  return tile.x >= 0 && tile.y >= 0 && tile.x < size_.x && tile.y < size_.y;
}

bool WrittenMap::comes_before(MapTile one, MapTile other) const {
  return by_rows_ ? std::pair(one.y, one.x) < std::pair(other.y, other.x) : one < other;
}

std::span<const WrittenObject* const> WrittenMap::at(MapTile tile) const {
  const auto first = std::partition_point(
      by_tile_.begin(), by_tile_.end(),
      [&](const WrittenObject* each) { return comes_before(each->tile, tile); });
  return {first, std::find_if(first, by_tile_.end(),
                              [&](const WrittenObject* each) { return each->tile != tile; })};
}

std::vector<const WrittenObject*> WrittenMap::those_of(std::span<const Record> records) const {
  std::vector<const WrittenObject*> found;
  for (const Record record : records) {
    const uint32_t offset = record.object().opening.begin;
    const auto after = std::ranges::upper_bound(
        objects_, offset, {}, [](const WrittenObject& each) { return each.span().begin; });
    if (after != objects_.begin()) found.push_back(&*std::prev(after));
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

uint32_t WrittenMap::top_of(MapTile tile) const {
  const auto stack = at(tile);
  return stack.empty() ? bottom_of(tile) : stack.back()->span().end;
}

uint32_t WrittenMap::bottom_of(MapTile tile) const {
  const auto next = std::partition_point(
      by_tile_.begin(), by_tile_.end(),
      [&](const WrittenObject* each) { return comes_before(each->tile, tile); });
  if (next != by_tile_.end()) return with_comments_above(map_, (*next)->span()).begin;
  return by_tile_.empty() ? map_.map_header().objects.begin : by_tile_.back()->span().end;
}

Result<> check_map_is_whole(const File& map) {
  for (const SyntaxProblem& problem : map.problems()) {
    if (!problem.rule.starts_with("unclosed-") && problem.rule != "unreadable-file") continue;
    return Error{fmt::format("{}:{}: {}; mend that first", map.path(),
                             map.line_number(problem.span), problem.message)};
  }
  if (map.map_header().is_closed) return {};
  return Error{fmt::format("{}: the header has no 'end'; add that first", map.path())};
}

std::string tile_text(MapTile tile) { return fmt::format("{},{}", tile.x, tile.y); }

Splices put_destination(const Snapshot& tree, Record object, MapTile to) {
  const Glance now(tree, object);
  Splices splices;
  for (const auto& [key, value] : {std::pair("hp", to.x), std::pair("sp", to.y)}) {
    if (now.number(key) == value) continue;
    const bool is_inherited = now.archetype() && Glance(tree, now.archetype()).number(key) == value;
    std::ranges::move(is_inherited
                          ? remove_lines(*object.file, object.object(), key)
                          : put_line(*object.file, object.object(), key, std::to_string(value)),
                      std::back_inserter(splices));
  }
  return splices;
}

}  // namespace arcsmith
