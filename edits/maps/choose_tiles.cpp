// The functions of edit_tiles.hpp that only look.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/input_limits.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/written_map.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_roles.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// Most ground has no type, and a hazard such as lava is a spell effect.
constexpr std::array<int64_t, 7> kTypesOfGround = {0,
                                                   object_type::kBattleground,
                                                   object_type::kEncounter,
                                                   object_type::kShopFloor,
                                                   object_type::kFloor,
                                                   object_type::kSpellEffect,
                                                   object_type::kSwamp};

// A door does so even while it is open.
bool bounds_a_room(const Glance& object) {
  // Old archetypes say "no_pass", which is no field today.
  const auto says_no_pass = [](Record record) {
    return record && record.file->last_line(record.object().lines, "no_pass") != nullptr;
  };
  return (object.number("move_block") & kMoveWalk) != 0 || says_no_pass(object.archetype()) ||
         is_door_type(object.type());
}

// Tiles are alike for a fill if these are equal.
struct FillLikeness {
  std::string_view floor;
  std::vector<std::string_view> things;
  bool is_walled = false;

  bool operator==(const FillLikeness&) const = default;
};

FillLikeness likeness_of(const Snapshot& tree, const WrittenMap& map, MapTile tile,
                         bool for_ground) {
  FillLikeness likeness;
  for (const WrittenObject* object : map.at(tile)) {
    if (is_ground(tree, object->head)) {
      likeness.floor = object->head.object_name();
    } else if (for_ground) {
      likeness.is_walled |= bounds_a_room(Glance(tree, object->head));
    } else {
      likeness.things.push_back(object->head.object_name());
    }
  }
  return likeness;
}

}  // namespace

TileArea TileArea::between(MapTile corner, MapTile opposite) {
  return {{std::min(corner.x, opposite.x), std::min(corner.y, opposite.y)},
          {std::max(corner.x, opposite.x), std::max(corner.y, opposite.y)}};
}

bool TileArea::contains(MapTile tile) const {
  return tile.x >= least.x && tile.x <= most.x && tile.y >= least.y && tile.y <= most.y;
}

bool is_ground(const Snapshot& tree, Record object) {
  const Glance glance(tree, object);
  const Record archetype = glance.archetype() ? glance.archetype() : object;
  return glance.flag("is_floor") && !glance.flag("invisible") && archetype.object().parts.empty() &&
         std::ranges::count(kTypesOfGround, glance.type()) > 0;
}

std::vector<MapTile> tiles_in(const File& map, TileArea area) {
  MapTile size{map.map_header().width, map.map_header().height};
  if (size.x == 0 || size.y == 0) size = WrittenMap(map).size();
  std::vector<MapTile> tiles;
  for (int64_t x = std::max<int64_t>(area.least.x, 0); x <= area.most.x && x < size.x; ++x) {
    for (int64_t y = std::max<int64_t>(area.least.y, 0); y <= area.most.y && y < size.y; ++y)
      tiles.push_back({x, y});
    // A map holds no more objects than this, and a header may claim billions of tiles.
    if (tiles.size() > kMaxRecordsInFile) break;
  }
  return tiles;
}

std::vector<MapTile> tiles_to_fill(const Snapshot& tree, const File& map, MapTile start,
                                   std::string_view archetype) {
  const WrittenMap written(map);
  if (!written.holds(start)) return {};
  const Record model = tree.find(Kind::archetype, archetype);
  const bool for_ground = model && is_ground(tree, model);
  const FillLikeness wanted = likeness_of(tree, written, start, for_ground);
  // A column is made when the fill reaches it, as a header may claim billions of tiles.
  std::vector<std::vector<bool>> seen(written.size().x);
  std::vector<MapTile> tiles;
  const auto reach = [&](MapTile tile) {
    if (!written.holds(tile)) return;
    std::vector<bool>& column = seen[tile.x];
    column.resize(written.size().y);
    if (column[tile.y]) return;
    column[tile.y] = true;
    if (likeness_of(tree, written, tile, for_ground) == wanted) tiles.push_back(tile);
  };
  reach(start);
  for (size_t next = 0; next < tiles.size() && tiles.size() <= kMaxRecordsInFile; ++next) {
    const MapTile from = tiles[next];
    for (const MapTile step : {MapTile{1, 0}, MapTile{-1, 0}, MapTile{0, 1}, MapTile{0, -1}})
      reach({from.x + step.x, from.y + step.y});
  }
  std::ranges::sort(tiles);
  return tiles;
}

std::vector<Record> objects_in(const File& map, TileArea area) {
  const WrittenMap written(map);
  std::vector<Record> objects;
  for (const WrittenObject& each : written.objects()) {
    if (area.contains(each.tile)) objects.push_back(each.head);
  }
  return objects;
}

}  // namespace arcsmith
