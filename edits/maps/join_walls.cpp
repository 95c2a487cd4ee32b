#include "edits/maps/join_walls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/tile_draft.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/masks.hpp"
#include "world/objects/object_roles.hpp"

namespace arcsmith {
namespace {

// Bit N of a piece's sides says that the wall goes on in direction N.
constexpr std::array<MapTile, 4> kWallDirections = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
// By those sides: north is 1, east 2, south 4 and west 8.
constexpr std::array<std::string_view, 16> kWallEndings = {
    "_0",   "_1_2",   "_1_4",   "_2_2_1", "_1_1",   "_2_1_1", "_2_2_2", "_3_2",
    "_1_3", "_2_2_4", "_2_1_2", "_3_1",   "_2_2_3", "_3_4",   "_3_3",   "_4"};

struct WallKind {
  std::string_view family;        // Empty for what is no wall.
  std::optional<size_t> sides;    // Nothing for a relative.
  bool is_partly_ground = false;  // Some pieces of the family are floors, and others are not.
};

std::string wall_piece(std::string_view family, size_t sides) {
  return fmt::format("{}{}", family, kWallEndings.at(sides));
}

MapTile tile_towards(MapTile tile, size_t direction) {
  return {tile.x + kWallDirections.at(direction).x, tile.y + kWallDirections.at(direction).y};
}

bool is_wall_family(const Snapshot& tree, std::string_view family) {
  return std::ranges::all_of(kWallEndings, [&](std::string_view ending) {
    return static_cast<bool>(tree.find(Kind::archetype, fmt::format("{}{}", family, ending)));
  });
}

bool is_partly_ground(const Snapshot& tree, std::string_view family) {
  std::set<bool> answers;
  for (size_t sides = 0; sides < kWallEndings.size(); ++sides)
    answers.insert(is_ground(tree, tree.find(Kind::archetype, wall_piece(family, sides))));
  return answers.size() > 1;
}

// A picture to hang on a wall is named after the family too. The game's open doorways, such as
// wall_door_1_4 and wwall_left, have no type and block nothing, so only their names tell.
bool is_wall_relative(const Snapshot& tree, Record archetype, std::string_view family) {
  constexpr size_t kNorthAndSouth = 5;
  const Glance object(tree, archetype);
  const Glance piece(tree, tree.find(Kind::archetype, wall_piece(family, kNorthAndSouth)));
  return !object.flag("is_floor") &&
         (object.number("move_block") == piece.number("move_block") ||
          is_door_type(object.type()) ||
          archetype.object_name().substr(family.size()).starts_with("_door") ||
          object.shown_name() == piece.shown_name());
}

WallKind wall_kind_of(const Snapshot& tree, std::string_view name) {
  for (size_t cut = name.rfind('_'); cut != std::string_view::npos && cut > 0;
       cut = name.rfind('_', cut - 1)) {
    const std::string_view family = name.substr(0, cut);
    if (!is_wall_family(tree, family)) continue;
    const auto* const ending = std::ranges::find(kWallEndings, name.substr(cut));
    if (ending != kWallEndings.end())
      return {family, ending - kWallEndings.begin(), is_partly_ground(tree, family)};
    const Record relative = tree.find(Kind::archetype, name);
    if (relative && is_wall_relative(tree, relative, family)) return {family};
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

  void note_painted(MapTile tile, const WallKind& kind) {
    painted_[{tile, kind.family}] = kind.sides.has_value();
  }
  void note_removed(const WrittenObject& object) { removed_.insert(&object); }
  void note_removals_of(const Change& change);

  // From the top floor up.
  std::span<const WrittenObject* const> seen_at(MapTile tile) const;
  // Whether it is a floor that nothing but another floor may take the place of.
  bool is_needed_floor(const WrittenObject& object);

  // The family's topmost piece or relative that is seen on the tile and is not removed, or null.
  const WrittenObject* staying_on(MapTile tile, std::string_view family);
  bool will_be_on(MapTile tile, std::string_view family) {
    return painted_.contains({tile, family}) || staying_on(tile, family) != nullptr;
  }
  size_t sides_at(MapTile tile, std::string_view family);
  bool can_turn(const WrittenObject& object) {
    const WallKind& kind = kind_of(object);
    return kind.sides && !(kind.is_partly_ground && is_needed_floor(object));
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
  std::map<std::pair<MapTile, std::string_view>, bool> painted_;  // False for a relative.
  std::set<const WrittenObject*> removed_;
  std::map<const WrittenObject*, size_t> turned_;
};

void WallPlan::note_removals_of(const Change& change) {
  std::set<uint32_t> starts;
  for (const Change::Edit& edit : change.edits()) {
    for (const Splice& each : edit.splices) {
      if (!each.span.empty()) starts.insert(each.span.begin);
    }
  }
  for (const WrittenObject& each : map_.objects()) {
    if (starts.contains(each.span().begin)) note_removed(each);
  }
}

std::span<const WrittenObject* const> WallPlan::seen_at(MapTile tile) const {
  const auto stack = map_.at(tile);
  size_t first = stack.empty() ? 0 : stack.size() - 1;
  while (first > 0 && !is_ground(tree_, stack[first]->head)) --first;
  return stack.subspan(first);
}

bool WallPlan::is_needed_floor(const WrittenObject& object) {
  const auto is_floor = [&](const WrittenObject* each) { return is_ground(tree_, each->head); };
  return is_floor(&object) && (!kind_of(object).is_partly_ground ||
                               std::ranges::count_if(map_.at(object.tile), is_floor) == 1);
}

const WrittenObject* WallPlan::staying_on(MapTile tile, std::string_view family) {
  const WrittenObject* found = nullptr;
  for (const WrittenObject* each : seen_at(tile)) {
    if (!removed_.contains(each) && kind_of(*each).family == family) found = each;
  }
  return found;
}

size_t WallPlan::sides_at(MapTile tile, std::string_view family) {
  size_t sides = 0;
  for (size_t direction = 0; direction < kWallDirections.size(); ++direction) {
    if (will_be_on(tile_towards(tile, direction), family)) sides |= size_t{1} << direction;
  }
  return sides;
}

std::vector<size_t*> WallPlan::sides_on(MapTile tile, std::string_view family) {
  std::vector<size_t*> found;
  for (const WrittenObject* each : seen_at(tile)) {
    const WallKind& kind = kind_of(*each);
    if (kind.family == family && kind.sides && can_turn(*each) && !removed_.contains(each))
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
  for (const auto& [place, is_piece] : painted_) {
    const auto& [tile, family] = place;
    turn_neighbours(tile, family);
    if (!is_piece) continue;
    for (size_t* sides : sides_on(tile, family)) *sides = sides_at(tile, family);
  }
  Splices splices;
  for (const auto& [object, sides] : turned_) {
    if (const WallKind& kind = kind_of(*object); kind.sides != sides)
      splices.push_back({object->head.object().name, wall_piece(kind.family, sides)});
  }
  return splices;
}

// Unlike a bench or a road, which may share a tile with anything.
bool is_solid_wall(const Glance& object) {
  return !is_door_type(object.type()) && (object.number("move_block") & kMoveAll) == kMoveAll;
}

// One stroke of the brush.
class WallStroke {
 public:
  WallStroke(const Snapshot& tree, WallPlan& plan, const WrittenObject& model,
             std::span<const MapTile> tiles)
      : tree_(tree),
        plan_(plan),
        model_(model),
        brush_(tree, model.head),
        kind_(plan.kind_of(model)) {
    for (const MapTile tile : tiles) {
      if (!spares(tile)) paint(tile);
    }
  }

  const std::vector<MapTile>& tiles() const { return tiles_; }
  // They remove what gives way.
  const Splices& removals() const { return removals_; }

  // What each tile has of the family afterwards.
  std::vector<JoinedPiece> pieces() const {
    std::vector<JoinedPiece> pieces;
    for (const MapTile tile : tiles_) {
      const WrittenObject* old = kept_on(tile);
      pieces.push_back({tile, old == nullptr || plan_.can_turn(*old)
                                  ? wall_piece(kind_.family, plan_.sides_at(tile, kind_.family))
                                  : std::string(old->head.object_name())});
    }
    return pieces;
  }

  Result<Change> add_pieces() const {
    std::string added;
    for (const auto& [tile, archetype] : pieces()) {
      if (kept_on(tile) == nullptr) added += "arch " + archetype + after_name(model_, tile);
    }
    if (added.empty()) return unless_lines_are_lost();
    return paste_objects(tree_, plan_.map().file(), added, {},
                         kind_.is_partly_ground ? Laying::on_floor : Laying::as_placed);
  }

 private:
  static std::string after_name(const WrittenObject& object, MapTile tile) {
    const std::string lines = object.text_at(tile);
    return lines.substr(lines.find('\n'));
  }

  // A wall leaves out the doors that it crosses.
  bool spares(MapTile tile) const {
    return kind_.sides && is_solid_wall(brush_) &&
           std::ranges::any_of(plan_.map().at(tile), [&](const WrittenObject* each) {
             return is_door_type(Glance(tree_, each->head).type());
           });
  }

  void paint(MapTile tile) {
    tiles_.push_back(tile);
    if (!kind_.family.empty()) plan_.note_painted(tile, kind_);
    for (const WrittenObject* old : plan_.map().at(tile)) {
      if (!replaces(*old)) continue;
      plan_.note_removed(*old);
      removals_.push_back({old->span(), ""});
    }
  }

  // A wall with lines of its own may be a secret passage, and so is never replaced.
  bool replaces(const WrittenObject& old) const {
    const WallKind& old_kind = plan_.kind_of(old);
    if (!old_kind.sides || !is_plain_copy(old.head) || plan_.is_needed_floor(old)) return false;
    const bool is_kin = kind_.family == old_kind.family;
    if (kind_.sides && is_kin) return !is_plain_copy(model_.head);
    return is_solid_wall(Glance(tree_, old.head)) && model_.tiles_from(tree_, {}).size() == 1 &&
           (is_kin || is_door_type(brush_.type()) ||
            (!kind_.family.empty() && is_solid_wall(brush_)));
  }

  // What makes a new piece needless. A floor with lines of its own replaces any floor.
  const WrittenObject* kept_on(MapTile tile) const {
    const bool is_new_floor =
        !is_plain_copy(model_.head) && !kind_.is_partly_ground && is_ground(tree_, model_.head);
    return is_new_floor ? nullptr : plan_.staying_on(tile, kind_.family);
  }

  // An empty change, or else why no tile takes the lines of the brush.
  Result<Change> unless_lines_are_lost() const {
    const auto has_them = [&](MapTile tile) {
      return after_name(*kept_on(tile), tile) == after_name(model_, tile);
    };
    if (tiles_.empty() || is_plain_copy(model_.head) || std::ranges::any_of(tiles_, has_them))
      return Change();
    return Error{
        fmt::format("'{}' at {} is no plain wall, and so stays; set its fields, or remove it first",
                    kept_on(tiles_.front())->head.object_name(), tile_text(tiles_.front()))};
  }

  const Snapshot& tree_;
  WallPlan& plan_;
  const WrittenObject& model_;
  Glance brush_;
  WallKind kind_;
  std::vector<MapTile> tiles_;
  Splices removals_;
};

}  // namespace

std::string_view wall_family_of(const Snapshot& tree, std::string_view archetype) {
  const WallKind kind = wall_kind_of(tree, archetype);
  return kind.sides ? kind.family : "";
}

std::string lone_piece_of(std::string_view family) { return wall_piece(family, 0); }

std::vector<JoinedPiece> joined_pieces(const Snapshot& tree, const File& map,
                                       std::span<const MapTile> tiles, std::string_view text) {
  const Result<FilePtr> source = loose_objects(text);
  if (!source || tiles.empty()) return {};
  const WrittenObject model = WrittenMap(**source).objects().front();
  WallPlan plan(tree, map);
  if (!plan.kind_of(model).sides) return {};
  return WallStroke(tree, plan, model, tiles).pieces();
}

Result<Change> place_joined(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                            std::string_view text) {
  const Result<FilePtr> source = loose_objects(text);
  if (!source) return source.error();
  const WrittenObject model = WrittenMap(**source).objects().front();
  if (const Result<> whole = check_map_is_whole(map); !whole) return whole.error();
  WallPlan plan(tree, map);
  const WallStroke stroke(tree, plan, model, tiles);
  const std::vector<MapTile>& painted = stroke.tiles();
  const WallKind& kind = plan.kind_of(model);
  Result<Change> change = kind.sides ? stroke.add_pieces() : place_copies(tree, map, painted, text);
  if (!change) return change;
  if (kind.sides)
    change->relabel(painted.size() == 1
                        ? fmt::format("Place {} at {}", kind.family, tile_text(painted.front()))
                        : fmt::format("Place {} on {} tiles", kind.family, painted.size()));
  // A floor may have taken the place of a piece of road.
  plan.note_removals_of(*change);
  return change->edit(map, stroke.removals()).edit(map, plan.turn_pieces());
}

Result<Change> with_walls_ended(const Snapshot& tree, const File& map, Result<Change> removal) {
  if (!removal || removal->empty()) return removal;
  WallPlan plan(tree, map);
  plan.note_removals_of(*removal);
  removal->edit(map, plan.turn_pieces());
  return removal;
}

}  // namespace arcsmith
