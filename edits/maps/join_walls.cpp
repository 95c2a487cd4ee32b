#include "edits/maps/join_walls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/tile_draft.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// Bit N of a piece's sides says that the wall goes on in direction N.
constexpr std::array<MapTile, 4> kWallDirections = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
// By those sides: north is 1, east 2, south 4 and west 8.
constexpr std::array<std::string_view, 16> kWallEndings = {
    "_0",   "_1_2",   "_1_4",   "_2_2_1", "_1_1",   "_2_1_1", "_2_2_2", "_3_2",
    "_1_3", "_2_2_4", "_2_1_2", "_3_1",   "_2_2_3", "_3_4",   "_3_3",   "_4"};

struct WallKind {
  std::string_view family;      // Empty for what is no wall.
  std::optional<size_t> sides;  // Nothing for a relative.
};

std::string wall_piece(std::string_view family, size_t sides) {
  return fmt::format("{}{}", family, kWallEndings.at(sides));
}

MapTile tile_towards(MapTile tile, size_t direction) {
  return {tile.x + kWallDirections.at(direction).x, tile.y + kWallDirections.at(direction).y};
}

template <typename HasWall>
size_t sides_with_walls(MapTile tile, const HasWall& has_wall) {
  size_t sides = 0;
  for (size_t direction = 0; direction < kWallDirections.size(); ++direction) {
    if (has_wall(tile_towards(tile, direction))) sides |= size_t{1} << direction;
  }
  return sides;
}

bool is_wall_family(const Snapshot& tree, std::string_view family) {
  return std::ranges::all_of(kWallEndings, [&](std::string_view ending) {
    return static_cast<bool>(tree.find(Kind::archetype, fmt::format("{}{}", family, ending)));
  });
}

WallKind wall_kind_of(const Snapshot& tree, std::string_view name) {
  for (size_t cut = name.rfind('_'); cut != std::string_view::npos && cut > 0;
       cut = name.rfind('_', cut - 1)) {
    if (!is_wall_family(tree, name.substr(0, cut))) continue;
    const auto* const ending = std::ranges::find(kWallEndings, name.substr(cut));
    if (ending != kWallEndings.end()) return {name.substr(0, cut), ending - kWallEndings.begin()};
    const Record relative = tree.find(Kind::archetype, name);
    if (relative && !Glance(tree, relative).flag("is_floor")) return {name.substr(0, cut)};
  }
  return {};
}

// The walls of a map as they will be after one edit.
class WallPlan {
 public:
  WallPlan(const Snapshot& tree, const File& map) : tree_(tree), map_(map) {}

  const WrittenMap& map() const { return map_; }
  const WallKind& kind_of(const WrittenObject& object) {
    const std::string_view name = object.head.object_name();
    const auto known = kinds_.find(name);
    return known != kinds_.end() ? known->second : kinds_[name] = wall_kind_of(tree_, name);
  }

  void note_painted(MapTile tile, std::string_view family) { painted_.emplace(tile, family); }
  void note_removed(const WrittenObject& object) { removed_.insert(&object); }
  void note_removals_of(const Change& change);

  bool stays_on(MapTile tile, std::string_view family) {
    return std::ranges::any_of(map_.at(tile), [&](const WrittenObject* each) {
      return !removed_.contains(each) && kind_of(*each).family == family;
    });
  }
  bool will_be_on(MapTile tile, std::string_view family) {
    return painted_.contains({tile, family}) || stays_on(tile, family);
  }
  size_t sides_at(MapTile tile, std::string_view family) {
    return sides_with_walls(tile, [&](MapTile each) { return will_be_on(each, family); });
  }

  // They change only the names of pieces that stay.
  Splices turn_pieces();

 private:
  // For each piece of the family on the tile: its sides so far.
  std::vector<size_t*> sides_on(MapTile tile, std::string_view family);
  void turn_neighbours(MapTile tile, std::string_view family);

  const Snapshot& tree_;
  WrittenMap map_;
  std::map<std::string_view, WallKind> kinds_;
  std::set<std::pair<MapTile, std::string_view>> painted_;
  std::set<const WrittenObject*> removed_;
  std::map<const WrittenObject*, size_t> turned_;
};

void WallPlan::note_removals_of(const Change& change) {
  std::set<uint32_t> starts;
  for (const Change::Edit& edit : change.edits()) {
    for (const Splice& each : edit.splices) {
      if (each.span.size() > 0) starts.insert(each.span.begin);
    }
  }
  for (const WrittenObject& each : map_.objects()) {
    if (starts.contains(each.span().begin)) note_removed(each);
  }
}

std::vector<size_t*> WallPlan::sides_on(MapTile tile, std::string_view family) {
  std::vector<size_t*> found;
  for (const WrittenObject* each : map_.at(tile)) {
    const WallKind& kind = kind_of(*each);
    if (kind.family == family && kind.sides && !removed_.contains(each))
      found.push_back(&turned_.try_emplace(each, *kind.sides).first->second);
  }
  return found;
}

// Only the side that faces the tile changes, as the author may have chosen the others.
void WallPlan::turn_neighbours(MapTile tile, std::string_view family) {
  const bool joins = will_be_on(tile, family);
  for (size_t direction = 0; direction < kWallDirections.size(); ++direction) {
    const size_t facing = size_t{1} << ((direction + 2) % kWallDirections.size());
    for (size_t* sides : sides_on(tile_towards(tile, direction), family))
      *sides = joins ? *sides | facing : *sides & ~facing;
  }
}

Splices WallPlan::turn_pieces() {
  for (const WrittenObject* each : removed_) {
    if (const std::string_view family = kind_of(*each).family;
        !family.empty() && !will_be_on(each->tile, family))
      turn_neighbours(each->tile, family);
  }
  for (const auto& [tile, family] : painted_) {
    turn_neighbours(tile, family);
    for (size_t* sides : sides_on(tile, family)) *sides = sides_at(tile, family);
  }
  Splices splices;
  for (const auto& [object, sides] : turned_) {
    if (const WallKind& kind = kind_of(*object); kind.sides != sides)
      splices.push_back({object->head.object().name, wall_piece(kind.family, sides)});
  }
  return splices;
}

bool is_doorway(const Glance& object) {
  constexpr std::array kDoorwayTypes = {object_type::kDoor, object_type::kLockedDoor,
                                        object_type::kGate, object_type::kTimedGate};
  return std::ranges::count(kDoorwayTypes, object.type()) > 0;
}

// Unlike a bench or a road, which may share a tile with anything.
bool is_solid_wall(const Glance& object) {
  return !is_doorway(object) && object.text("move_block") == "all";
}

// One stroke of the brush.
class WallStroke {
 public:
  WallStroke(const Snapshot& tree, WallPlan& plan, const WrittenObject& model)
      : tree_(tree),
        plan_(plan),
        model_(model),
        brush_(tree, model.head),
        kind_(plan.kind_of(model)) {}

  // A wall leaves out the doorways that it crosses.
  bool spares(MapTile tile) const {
    return kind_.sides && is_solid_wall(brush_) &&
           std::ranges::any_of(plan_.map().at(tile), [&](const WrittenObject* each) {
             return is_doorway(Glance(tree_, each->head));
           });
  }

  // It returns the splices that remove what gives way.
  Splices note(std::span<const MapTile> tiles) {
    Splices removals;
    for (const MapTile tile : tiles) {
      if (!kind_.family.empty()) plan_.note_painted(tile, kind_.family);
      for (const WrittenObject* old : plan_.map().at(tile)) {
        if (!replaces(*old)) continue;
        plan_.note_removed(*old);
        removals.push_back({old->span(), ""});
      }
    }
    return removals;
  }

  // For the noted tiles on which the family does not stand yet.
  std::string lines_of_pieces(std::span<const MapTile> tiles) const {
    std::string pieces;
    for (const MapTile tile : tiles) {
      if (plan_.stays_on(tile, kind_.family)) continue;
      const std::string lines = model_.text_at(tile);
      pieces += "arch " + wall_piece(kind_.family, plan_.sides_at(tile, kind_.family));
      pieces += lines.substr(lines.find('\n'));
    }
    return pieces;
  }

 private:
  // A wall with lines of its own may be a secret passage, and so is never replaced.
  bool replaces(const WrittenObject& old) const {
    const WallKind& old_kind = plan_.kind_of(old);
    if (!old_kind.sides || !is_plain_copy(old.head) || is_ground(tree_, old.head)) return false;
    if (kind_.sides && kind_.family == old_kind.family) return !is_plain_copy(model_.head);
    return is_solid_wall(Glance(tree_, old.head)) && model_.tiles_from(tree_, {}).size() == 1 &&
           (is_doorway(brush_) || (!kind_.family.empty() && is_solid_wall(brush_)));
  }

  const Snapshot& tree_;
  WallPlan& plan_;
  const WrittenObject& model_;
  Glance brush_;
  WallKind kind_;
};

}  // namespace

std::string_view wall_family_of(const Snapshot& tree, std::string_view archetype) {
  const WallKind kind = wall_kind_of(tree, archetype);
  return kind.sides ? kind.family : "";
}

std::string wall_piece_among(std::string_view family, const std::set<MapTile>& walls,
                             MapTile tile) {
  return wall_piece(family,
                    sides_with_walls(tile, [&](MapTile each) { return walls.contains(each); }));
}

Result<Change> place_joined(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                            std::string_view text) {
  const Result<FilePtr> source = loose_objects(text);
  if (!source) return source.error();
  const WrittenObject model = WrittenMap(**source).objects().front();
  if (const Result<> whole = check_map_is_whole(map); !whole) return whole.error();
  WallPlan plan(tree, map);
  WallStroke stroke(tree, plan, model);
  std::vector<MapTile> painted(tiles.begin(), tiles.end());
  std::erase_if(painted, [&](MapTile tile) { return stroke.spares(tile); });
  Splices removals = stroke.note(painted);
  Result<Change> change = Change();
  if (const WallKind& kind = plan.kind_of(model); kind.sides) {
    if (const std::string pieces = stroke.lines_of_pieces(painted); !pieces.empty())
      change = paste_objects(tree, map, pieces, {});
    if (change)
      change->relabel(painted.size() == 1
                          ? fmt::format("Place {} at {}", kind.family, tile_text(painted.front()))
                          : fmt::format("Place {} on {} tiles", kind.family, painted.size()));
  } else {
    change = place_copies(tree, map, painted, text);
  }
  if (!change) return change;
  // A floor may have taken the place of a piece of road.
  plan.note_removals_of(*change);
  return change->edit(map, std::move(removals)).edit(map, plan.turn_pieces());
}

Result<Change> with_walls_ended(const Snapshot& tree, const File& map, Result<Change> removal) {
  if (!removal || removal->empty()) return removal;
  WallPlan plan(tree, map);
  plan.note_removals_of(*removal);
  removal->edit(map, plan.turn_pieces());
  return removal;
}

}  // namespace arcsmith
