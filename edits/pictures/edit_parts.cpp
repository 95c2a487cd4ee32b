#include "edits/pictures/edit_parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "edits/records/edit_effects.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/names/server_names.hpp"
#include "world/names/uses.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// The server reads all else from the head.
constexpr std::array kKeysOfEachTile = {"name",       "face",      "animation",        "type",
                                        "alive",      "no_pick",   "is_floor",         "no_pass",
                                        "blocksview", "move_on",   "walk_on",          "move_block",
                                        "move_allow", "move_slow", "move_slow_penalty"};

std::vector<Record> tiles_with(const Snapshot& tree, Record tile) {
  const Record head = outermost_object(tile);
  std::vector<Record> tiles = parts_of(tree, head);
  tiles.insert(tiles.begin(), head);
  return tiles;
}

Result<> check_tiles(const std::vector<Record>& tiles) {
  if (tiles.front().object().role != Role::head) return Error{"only an archetype can have parts"};
  for (const Record tile : tiles) {
    if (Result<> closed = check_is_closed(tile); !closed) return closed;
  }
  return {};
}

Result<> check_offset(TileOffset at) {
  const Width width = schema().field("x").width;
  if (width.holds(at.x) && width.holds(at.y)) return {};
  return Error{fmt::format("an offset is from {} to {}", width.min(), width.max())};
}

void put_offset(Change& change, Record tile, TileOffset from, TileOffset to) {
  const auto put = [&](std::string_view key, int old, int wanted) {
    if (old == wanted) return;
    change.edit(*tile.file, wanted == 0
                                ? remove_lines(*tile.file, tile.object(), key)
                                : put_line(*tile.file, tile.object(), key, std::to_string(wanted)));
  };
  put("x", from.x, to.x);
  put("y", from.y, to.y);
}

std::vector<Record> tiles_that_differ(const std::vector<Record>& tiles, Record model,
                                      std::string_view key) {
  const std::optional<std::string> value = written_value_of(*model.file, model.object(), key);
  std::vector<Record> others;
  for (const Record tile : tiles) {
    if (written_value_of(*tile.file, tile.object(), key) != value &&
        (value || tile != tiles.front()))
      others.push_back(tile);
  }
  return others;
}

bool is_own_to_a_tile(std::string_view key) {
  return equal_ignoring_case(key, "x") || equal_ignoring_case(key, "y") || key == "anim";
}

Result<> check_part_goes(const Snapshot& tree, Record part, const Change& change,
                         bool although_used) {
  const auto before = std::make_shared<const Snapshot>(tree);
  const Result<Change> placed = into_top_layer(before, change);
  const Result<SnapshotPtr> after = placed ? apply_change(before, *placed) : placed.error();
  if (!after) return after.error();
  const std::string name(part.object_name());
  Result<> holds =
      check_removals_hold(tree, **after, Kind::archetype, outermost_object(part).object_name());
  if (!holds || although_used || (*after)->find(Kind::archetype, name)) return holds;
  for (const Use& use : find_uses(**after, {Kind::archetype, name})) {
    if (use.reference.match == Reference::Match::pattern || !use.namesake.empty()) continue;
    const File& file = *use.reference.file;
    return Error{fmt::format("the part '{}' is used by {} in {}", name,
                             holder_in_words(use.reference), tree.shown_path(file.origin()))};
  }
  return check_server_names_stay(tree, **after);
}

}  // namespace

int next_part_number(const Snapshot& tree, std::string_view head, int from) {
  while (tree.find(Kind::archetype, fmt::format("{}_{}", head, from))) ++from;
  return from;
}

ObjectDraft part_like_head(Record head, std::string_view name) {
  ObjectDraft part(name);
  part.put("name", head.object_name());
  for (const char* key : kKeysOfEachTile) {
    if (const auto value = written_value_of(*head.file, head.object(), key);
        value && !value->empty())
      part.put(key, *value);
  }
  if (head.object().inline_animation != kNoRecord) part.put("animation", head.object_name());
  return part;
}

Result<Change> add_part(const Snapshot& tree, Record head, TileOffset at) {
  const std::vector<Record> tiles = tiles_with(tree, head);
  if (const Result<> sound = check_tiles(tiles); !sound) return sound.error();
  if (const Result<> fits = check_offset(at); !fits) return fits.error();
  for (const Record tile : tiles) {
    if (offset_of(tree, tile) == at)
      return Error{fmt::format("{} is at {},{} already", tile.object_name(), at.x, at.y)};
  }
  const std::string name =
      fmt::format("{}_{}", head.object_name(), next_part_number(tree, head.object_name()));
  const std::vector<int>& parts = head.object().parts;
  const Record last = parts.empty() ? head : head.with(parts.back());
  if (const Result<> closed = check_is_closed(last); !closed) return closed.error();
  ObjectDraft part = parts.empty() ? part_like_head(head, name) : ObjectDraft(last, name);
  part.put_number("x", at.x).put_number("y", at.y);

  const std::string& bytes = head.file->bytes();
  const uint32_t place = last.object().closing.end;
  std::string lines = "More\n" + part.text();
  if (place == bytes.size() && !bytes.ends_with('\n')) lines.pop_back();
  return Change("Add the part " + name).edit(*head.file, {insert_lines(bytes, place, lines)});
}

Result<Change> move_tile(const Snapshot& tree, Record tile, TileOffset to) {
  const std::vector<Record> tiles = tiles_with(tree, tile);
  if (const Result<> sound = check_tiles(tiles); !sound) return sound.error();
  if (const Result<> fits = check_offset(to); !fits) return fits.error();
  std::vector<TileOffset> before(tiles.size());
  std::ranges::transform(tiles, before.begin(), [&](Record each) { return offset_of(tree, each); });
  const auto moved = std::ranges::find(tiles, tile);
  if (moved == tiles.end())
    return Error{fmt::format("a later definition of '{}' is in use", tile.object_name())};
  std::vector<TileOffset> after = before;
  TileOffset& own = after[moved - tiles.begin()];
  if (const auto other = std::ranges::find(after, to); other != after.end()) *other = own;
  own = to;

  Change change(fmt::format("Move {} to {},{}", tile.object_name(), to.x, to.y));
  const TileOffset shift{after[0].x - before[0].x, after[0].y - before[0].y};
  for (size_t index = 0; index < tiles.size(); ++index) {
    const TileOffset wanted{after[index].x - shift.x, after[index].y - shift.y};
    if (const Result<> fits = check_offset(wanted); !fits) return fits.error();
    put_offset(change, tiles[index], before[index], wanted);
  }
  return change;
}

Result<Change> remove_part(const Snapshot& tree, Record part, bool although_used) {
  const File& file = *part.file;
  const Object& object = part.object();
  if (object.role != Role::part)
    return Error{fmt::format("'{}' is the head, which cannot be removed", part.object_name())};
  if (const Result<> closed = check_is_closed(part); !closed) return closed.error();
  const std::vector<int>& parts = part.with(object.owner).object().parts;
  const auto own = std::ranges::find(parts, part.index);
  const Object& previous = part.with(own == parts.begin() ? object.owner : *(own - 1)).object();
  const std::vector<Span> mores =
      more_lines_in(file, object, {previous.closing.end, object.opening.begin});
  Span gone{mores.empty() ? object.opening.begin : mores.front().begin, object.closing.end};
  // A file without a final newline stays one.
  if (gone.end == file.bytes().size() && !file.bytes().ends_with('\n'))
    gone.begin -= static_cast<uint32_t>(line_ending_at(file.bytes(), gone.begin - 1).size());
  Change change(fmt::format("Remove the part {}", part.object_name()));
  change.replace(file, gone, "");
  if (const Result<> fine = check_part_goes(tree, part, change, although_used); !fine)
    return fine.error();
  return change;
}

Result<Change> apply_to_all_parts(const Snapshot& tree, Record tile, std::string_view key) {
  const std::vector<Record> tiles = tiles_with(tree, tile);
  if (const Result<> sound = check_tiles(tiles); !sound) return sound.error();
  if (is_own_to_a_tile(key)) return Error{fmt::format("each tile has its own '{}'", key)};
  if (std::ranges::none_of(tiles, [&](Record each) {
        return written_value_of(*each.file, each.object(), key).has_value();
      })) {
    return Error{fmt::format("no tile of '{}' has a line '{}'{}", tiles.front().object_name(), key,
                             did_you_mean(likely_meant_key(key)))};
  }
  const std::optional<std::string> value = written_value_of(*tile.file, tile.object(), key);
  Change change(fmt::format("Apply {} of {} to all parts", key, tile.object_name()));
  for (const Record other : tiles_that_differ(tiles, tile, key)) {
    change.edit(*other.file, value ? put_line(*other.file, other.object(), key, *value)
                                   : remove_lines(*other.file, other.object(), key));
  }
  return change;
}

std::vector<PartDifference> differences_from(const Snapshot& tree, Record tile) {
  std::vector<Record> tiles = tiles_with(tree, tile);
  std::vector<PartDifference> found;
  std::vector<std::string_view> seen;
  const auto look_at = [&](Record owner) {
    for (const Line& line : owner.object().lines) {
      const std::string_view key = line.field ? line.field->key : owner.file->text(line.key);
      if (is_own_to_a_tile(key) || std::ranges::count(seen, key) > 0) continue;
      seen.push_back(key);
      if (const size_t count = tiles_that_differ(tiles, tile, key).size(); count > 0) {
        found.push_back({std::string(key),
                         written_value_of(*tile.file, tile.object(), key).value_or(""),
                         static_cast<int>(count)});
      }
    }
  };
  look_at(tile);
  std::ranges::for_each(tiles, look_at);
  return found;
}

}  // namespace arcsmith
