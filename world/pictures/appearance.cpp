#include "world/pictures/appearance.hpp"

#include <algorithm>
#include <cmath>

#include "formats/image/image.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {
namespace {

// An inline block counts as an "animation" line at its place.
bool plays_inline_animation(Record record) {
  const Object& object = record.object();
  if (object.inline_animation == kNoRecord) return false;
  const Line* named = find_line(*record.file, object, "animation");
  return named == nullptr ||
         named->whole.begin < record.with(object.inline_animation).animation().whole.begin;
}

Record animation_of(const Snapshot& tree, Record object, const ObjectValues& values) {
  if (plays_inline_animation(object)) return object.with(object.object().inline_animation);
  return tree.find(Kind::animation, values.text("animation"));
}

Appearance::Tile tile_of(const Snapshot& tree, Record object, const ObjectValues& values) {
  Appearance::Tile tile{object, static_cast<int>(values.number("x")),
                        static_cast<int>(values.number("y")), face_of(tree, object, values)};
  tile.turnable = values.flag("is_turnable");
  if (const Record found = animation_of(tree, object, values)) {
    tile.animation = found.file->text(found.animation().name);
    tile.facings = found.animation().facings;
    for (const Span frame : found.animation().frames)
      tile.frames.emplace_back(found.file->text(frame));
  }
  return tile;
}

double seconds_per_frame(Record object, const ObjectValues& values) {
  const double speed = std::abs(values.real("speed"));
  const bool client_plays = values.flag("client_anim_sync") || values.flag("client_anim_random");
  if (speed == 0 && !client_plays) return 0;
  if (const int64_t ticks = values.number("anim_speed"))
    return static_cast<double>(ticks) * kSecondsPerTick;
  const bool switched_off = find_line(*object.file, object.object(), "is_animated") != nullptr;
  const bool animated =
      values.flag("is_animated") || (plays_inline_animation(object) && !switched_off);
  if (!animated || !std::isnormal(speed)) return 0;
  return kSecondsPerTick / std::min(speed, 1.0);
}

}  // namespace

std::vector<std::string> Appearance::Tile::frames_facing(int direction) const {
  const FrameGrid grid{frames, facings, turnable};
  if (grid.columns() == 0) return {face};
  const std::span<const std::string> row = grid.row(grid.row_facing(direction));
  return {row.begin(), row.end()};
}

std::string face_of(const Snapshot& tree, Record object, const ObjectValues& values) {
  if (values.has("face")) return std::string(values.text("face"));
  const Record found = animation_of(tree, object, values);
  if (!found || found.animation().frames.empty()) return "";
  return std::string(found.file->text(found.animation().frames.front()));
}

Appearance appearance_of(const Snapshot& tree, Record object) {
  const ObjectValues head = load_object(tree, object);
  Appearance look{{tile_of(tree, object, head)}};
  look.seconds_per_frame = seconds_per_frame(object, head);
  for (const Record part : parts_of(tree, object))
    look.tiles.push_back(tile_of(tree, part, load_object(tree, part)));

  const int left = std::ranges::min_element(look.tiles, {}, &Appearance::Tile::x)->x;
  const int top = std::ranges::min_element(look.tiles, {}, &Appearance::Tile::y)->y;
  for (Appearance::Tile& tile : look.tiles) {
    tile.x -= left;
    tile.y -= top;
    look.columns = std::max(look.columns, tile.x + 1);
    look.rows = std::max(look.rows, tile.y + 1);
  }
  look.one_picture = std::ranges::all_of(
      look.tiles, [&](const Appearance::Tile& tile) { return tile.face == look.tiles[0].face; });
  return look;
}

std::vector<const File*> images_of(const Snapshot& tree, std::string_view face,
                                   std::string_view set) {
  const std::vector<FaceSet>& sets = tree.face_sets();
  std::vector<std::string_view> order;
  while (!set.empty() && std::ranges::count(order, set) == 0) {
    order.push_back(set);
    const auto found = std::ranges::find(sets, set, &FaceSet::name);
    set = found == sets.end() ? "" : found->fallback;
  }
  for (const FaceSet& other : sets) {
    if (std::ranges::count(order, other.name) == 0) order.push_back(other.name);
  }
  std::vector<const File*> images;
  for (const std::string_view name : order) {
    if (const Record image = tree.find(Kind::image, image_key(face, name)))
      images.push_back(image.file);
  }
  return images;
}

std::string face_for_name(const Snapshot& tree, Kind kind, std::string_view name) {
  if (kind == Kind::face) return std::string(name);
  const Record record = tree.find(kind, name);
  if (record && kind == Kind::archetype) return face_of(tree, record, load_object(tree, record));
  if (record && kind == Kind::quest) return std::string(block_value(record, "face"));
  if (!record || kind != Kind::animation || record.animation().frames.empty()) return "";
  return std::string(record.file->text(record.animation().frames.front()));
}

}  // namespace arcsmith
