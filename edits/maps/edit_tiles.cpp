#include "edits/maps/edit_tiles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/encoding.hpp"
#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "edits/maps/tile_draft.hpp"
#include "edits/records/record_text.hpp"
#include "world/fields/field_value.hpp"
#include "world/maps/exits.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

using WrittenObjects = std::vector<const WrittenObject*>;

// "orc", or "12 objects".
std::string objects_in_words(const WrittenObjects& objects) {
  return objects.size() == 1 ? std::string(objects.front()->head.object_name())
                             : fmt::format("{} objects", objects.size());
}

Result<> check_fits_on_map(const Snapshot& tree, const WrittenMap& map, const WrittenObject& object,
                           MapTile place) {
  const std::vector<MapTile> tiles = object.tiles_from(tree, place);
  if (std::ranges::all_of(tiles, [&](MapTile tile) { return map.holds(tile); })) return {};
  return Error{fmt::format("{}'{}' at {} would lie outside the map, which is {} x {}",
                           map.holds(place) ? "a part of " : "", object.head.object_name(),
                           tile_text(place), map.size().x, map.size().y)};
}

Result<> check_can_lie_on_map(const Snapshot& tree, Record object) {
  const Glance glance(tree, object);
  const std::string_view name = object.object_name();
  if (glance.type() == object_type::kPlayer)
    return Error{fmt::format(
        "'{}' is a player's archetype; the server would lose it and all objects after it", name)};
  if (glance.archetype() && glance.archetype().object().role == Role::part)
    return Error{fmt::format("'{}' is a part; place its head, '{}'", name,
                             outermost_object(glance.archetype()).object_name())};
  return {};
}

// The tiles that copies of a big object cover. For any other it is empty.
std::set<MapTile> tiles_under_its_like(const Snapshot& tree, const WrittenMap& map,
                                       const WrittenObject& model) {
  std::set<MapTile> covered;
  if (model.tiles_from(tree, {}).size() == 1) return covered;
  for (const WrittenObject& each : map.objects()) {
    if (each.head.object_name() != model.head.object_name()) continue;
    for (const MapTile tile : each.tiles_from(tree, each.tile)) covered.insert(tile);
  }
  return covered;
}

Result<FilePtr> objects_for_map(const File& map, std::string_view text) {
  if (is_ascii(text)) return loose_objects(text);
  const Result<std::string> encoded = in_encoding_of(map, to_utf8(text));
  return encoded ? loose_objects(*encoded) : encoded.error();
}

// From the bottom up, and then the big objects whose heads are elsewhere.
std::map<MapTile, WrittenObjects> objects_over(const Snapshot& tree, const WrittenMap& map,
                                               std::span<const MapTile> tiles) {
  std::map<MapTile, WrittenObjects> found;
  for (const MapTile tile : tiles) found[tile].assign(map.at(tile).begin(), map.at(tile).end());
  std::string_view small;  // The floor repeats, and is looked up once.
  for (const WrittenObject& each : map.objects()) {
    if (each.last == each.head.index && each.head.object_name() == small) continue;
    const std::vector<MapTile> covered = each.tiles_from(tree, each.tile);
    if (covered.size() == 1) small = each.head.object_name();
    for (const MapTile tile : std::span(covered).subspan(1)) {
      if (const auto stack = found.find(tile); stack != found.end()) stack->second.push_back(&each);
    }
  }
  return found;
}

Result<Change> remove_written(const WrittenMap& map, const WrittenObjects& objects) {
  if (const Result<> whole = check_map_is_whole(map.file()); !whole) return whole.error();
  Splices splices;
  for (const WrittenObject* each : objects) splices.push_back({each->span(), ""});
  const std::string place = objects.size() == 1 ? " at " + tile_text(objects.front()->tile) : "";
  return Change(fmt::format("Remove {}{}", objects_in_words(objects), place))
      .edit(map.file(), std::move(splices));
}

std::string with_rooted_exit(const Snapshot& tree, Record object, std::string text) {
  const Glance glance(tree, object);
  const Line* line = glance.own_line("slaying");
  const std::optional<MapExit> exit = line != nullptr ? exit_of(glance) : std::nullopt;
  if (!exit || !exit->has_path || object.file->text(line->value).starts_with('/')) return text;
  const std::string old_line = "\n" + as_lf_lines(object.file->text(line->whole));
  return text.replace(text.find(old_line), old_line.size(),
                      fmt::format("\nslaying {}\n", exit->path));
}

}  // namespace

Result<std::string> lines_of_archetype(const Snapshot& tree, std::string_view archetype) {
  if (const auto known = find_or_suggest(tree, Kind::archetype, archetype); !known)
    return known.error();
  return fmt::format("arch {}\nend\n", archetype);
}

Result<Change> place_archetype(const Snapshot& tree, const File& map,
                               std::span<const MapTile> tiles, std::string_view archetype) {
  const Result<std::string> text = lines_of_archetype(tree, archetype);
  return text ? place_copies(tree, map, tiles, *text) : text.error();
}

Result<Change> place_copies(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                            std::string_view text) {
  const Result<FilePtr> source = objects_for_map(map, text);
  if (!source) return source.error();
  const WrittenObject model = WrittenMap(**source).objects().front();
  if (const Result<> fit = check_can_lie_on_map(tree, model.head); !fit) return fit.error();
  const WrittenMap written(map);
  TileDraft draft(tree, written);
  std::set<MapTile> covered = tiles_under_its_like(tree, written, model);
  std::vector<MapTile> placed;
  size_t misfits = 0;
  for (const MapTile tile : tiles) {
    const std::vector<MapTile> under = model.tiles_from(tree, tile);
    if (!std::ranges::all_of(under, [&](MapTile each) { return written.holds(each); })) {
      ++misfits;
    } else if (std::ranges::none_of(under, [&](MapTile each) { return covered.contains(each); })) {
      covered.insert(under.begin(), under.end());
      if (draft.add(model, tile)) placed.push_back(tile);
    }
  }
  if (misfits > 0 && misfits == tiles.size())
    return check_fits_on_map(tree, written, model, tiles.front()).error();
  return std::move(draft).change(fmt::format("Place {} {}", model.head.object_name(),
                                             placed.size() == 1
                                                 ? "at " + tile_text(placed[0])
                                                 : fmt::format("on {} tiles", placed.size())));
}

Result<Change> erase_tiles(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                           Erasing what, std::string_view archetype) {
  if (tiles.size() > kMaxRecordsInFile)
    return Error{fmt::format("one edit erases at most {} tiles", kMaxRecordsInFile)};
  const WrittenMap written(map);
  std::set<const WrittenObject*> doomed;
  for (auto& [tile, stack] : objects_over(tree, written, tiles)) {
    std::erase_if(stack, [&](const WrittenObject* each) {
      return !archetype.empty() && each->head.object_name() != archetype;
    });
    const auto things = std::stable_partition(
        stack.begin(), stack.end(),
        [&](const WrittenObject* each) { return is_ground(tree, each->head); });
    if (what == Erasing::top && !stack.empty()) doomed.insert(stack.back());
    if (what != Erasing::top)
      doomed.insert(what == Erasing::all ? stack.begin() : things, stack.end());
  }
  return remove_written(written, {doomed.begin(), doomed.end()});
}

Result<Change> remove_objects(std::span<const Record> objects) {
  if (objects.empty()) return Change();
  const WrittenMap written(*objects.front().file);
  return remove_written(written, written.those_of(objects));
}

Result<Change> move_objects(const Snapshot& tree, std::span<const Record> objects, MapTile by) {
  if (objects.empty() || by == MapTile()) return Change();
  const WrittenMap written(*objects.front().file);
  const WrittenObjects moving = written.those_of(objects);
  TileDraft draft(tree, written);
  MapTile to;
  for (const WrittenObject* each : moving) {
    to = {each->tile.x + by.x, each->tile.y + by.y};
    if (const Result<> fit = check_fits_on_map(tree, written, *each, to); !fit) return fit.error();
    draft.move(*each, to);
  }
  return std::move(draft).change(
      fmt::format("Move {} {}", objects_in_words(moving),
                  moving.size() == 1 ? "to " + tile_text(to) : "by " + tile_text(by)));
}

std::string copy_objects(const Snapshot& tree, std::span<const Record> objects, MapTile corner) {
  if (objects.empty()) return "";
  const WrittenMap written(*objects.front().file);
  std::string text;
  for (const WrittenObject* each : written.those_of(objects)) {
    text += with_rooted_exit(tree, each->head,
                             each->text_at({each->tile.x - corner.x, each->tile.y - corner.y}));
  }
  return text;
}

Result<TileArea> area_of_copy(std::string_view text) {
  const Result<FilePtr> source = loose_objects(text);
  if (!source) return source.error();
  const MapTile size = WrittenMap(**source).size();
  return TileArea{{}, {size.x - 1, size.y - 1}};
}

Result<Change> paste_objects(const Snapshot& tree, const File& map, std::string_view text,
                             MapTile corner, Laying laying) {
  const Result<FilePtr> source = objects_for_map(map, text);
  if (!source) return source.error();
  const WrittenMap copied(**source);
  const WrittenMap written(map);
  TileDraft draft(tree, written, laying);
  WrittenObjects pasted;
  for (const WrittenObject& each : copied.objects()) {
    const MapTile to{corner.x + each.tile.x, corner.y + each.tile.y};
    if (const Result<> fit = check_fits_on_map(tree, written, each, to); !fit) return fit.error();
    if (Glance(tree, each.head).type() == object_type::kPlayer)
      return check_can_lie_on_map(tree, each.head).error();
    if (draft.add(each, to)) pasted.push_back(&each);
  }
  return std::move(draft).change(
      fmt::format("Paste {} at {}", objects_in_words(pasted), tile_text(corner)));
}

Result<Change> restack_object(Record object, size_t position) {
  const File& file = *object.file;
  if (const Result<> whole = check_map_is_whole(file); !whole) return whole.error();
  const WrittenMap written(file);
  const WrittenObject* moving = written.those_of({&object, 1}).front();
  const auto stack = written.at(moving->tile);
  const WrittenObject* other = stack[std::min(position, stack.size() - 1)];
  const bool rises = other > moving;
  Change change(fmt::format("Move {} {} its stack", object.object_name(), rises ? "up" : "down"));
  if (other == moving) return change;
  const Span from = with_comments_above(file, moving->span());
  const Span past = with_comments_above(file, other->span());
  return change.edit(file, {{from, ""},
                            insert_lines(file.bytes(), rises ? past.end : past.begin,
                                         as_lf_lines(file.text(from)))});
}

}  // namespace arcsmith
