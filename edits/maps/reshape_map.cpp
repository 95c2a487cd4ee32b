#include "edits/maps/reshape_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/written_map.hpp"
#include "formats/map/map_paths.hpp"
#include "world/names/uses.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

class MapReshaper {
 public:
  MapReshaper(const Snapshot& tree, const File& map, const MapShape& shape)
      : tree_(tree), map_(map), written_(map), shape_(shape) {}

  Result<Reshaping> run() && {
    reshape_header();
    for (const WrittenObject& each : written_.objects()) shift_or_cut(each);
    for (int index = 0; index <= last_index(map_.parsed().objects); ++index) {
      const Record object{&map_, index};
      if (!cut_.contains(outermost_object(object).index)) follow_object(object);
    }
    follow_uses();
    if (const Result<> laid = finish_own_file(); !laid) return laid.error();
    const MapTile size{shape_.width, shape_.height};
    result_.change.relabel(
        size == written_.size()
            ? fmt::format("Shift {} by {}", map_.game_path(), tile_text(shape_.shift))
            : fmt::format("Resize {} to {} x {}", map_.game_path(), size.x, size.y));
    return std::move(result_);
  }

 private:
  MapTile shifted(MapTile tile) const { return {tile.x + shape_.shift.x, tile.y + shape_.shift.y}; }

  MapTile nearest_inside(MapTile tile) const {
    return {std::clamp<int64_t>(tile.x, 0, shape_.width - 1),
            std::clamp<int64_t>(tile.y, 0, shape_.height - 1)};
  }

  bool survives(MapTile tile) const { return nearest_inside(shifted(tile)) == shifted(tile); }

  void lose(const File& file, Span span, std::string what) {
    result_.losses.push_back({file.origin(), file.line_number(span), std::move(what)});
  }

  void edit(const File& file, Splices splices) {
    if (&file.whole() == &map_.whole()) {
      std::ranges::move(splices, std::back_inserter(own_));
    } else if (!splices.empty() && tree_.is_read_only(file.origin())) {
      result_.notes.push_back(fmt::format("{} is read-only, and still leads to the old tile.",
                                          tree_.shown_path(file.origin())));
    } else {
      result_.change.edit(file, std::move(splices));
    }
  }

  // Where something that leads to the tile must lead afterwards. What missed the map stays so.
  MapTile followed(MapTile tile, const File& file, Span span, std::string_view what) {
    if (!written_.holds(tile)) return tile;
    const MapTile now = nearest_inside(shifted(tile));
    if (!survives(tile))
      lose(file, span,
           fmt::format("{} leads to {}, which is cut off, and then to {}", what, tile_text(tile),
                       tile_text(now)));
    return now;
  }

  void reshape_header() {
    const KeyedLines header = header_lines_of(map_);
    const MapTile entry = entry_of(map_);
    const Line* line = map_.map_header().find(map_.bytes(), "enter_x");
    const MapTile now = followed(entry, map_, line ? line->whole : Span(), "the entry point");
    edit(map_, header.put("width", std::to_string(shape_.width)));
    edit(map_, header.put("height", std::to_string(shape_.height)));
    if (now.x != entry.x) edit(map_, header.put("enter_x", std::to_string(now.x)));
    if (now.y != entry.y) edit(map_, header.put("enter_y", std::to_string(now.y)));
    if (std::ranges::count(map_.map_header().has_neighbour, true) > 0)
      result_.notes.emplace_back(
          "The map is tiled, and its edges may no longer meet its neighbours.");
  }

  void shift_or_cut(const WrittenObject& object) {
    // A part that was on a neighbour is no reason to cut.
    const bool stays =
        std::ranges::all_of(object.tiles_from(tree_, object.tile),
                            [&](MapTile tile) { return survives(tile) || !written_.holds(tile); });
    if (stays) {
      if (shape_.shift != MapTile()) edit(map_, object.moved_to(shifted(object.tile)));
      return;
    }
    for (int index = object.head.index; index <= object.last; ++index) cut_.insert(index);
    own_.push_back({object.span(), ""});
    if (is_ground(tree_, object.head) && object.head.object().items.empty()) {
      ++result_.floors_cut;
    } else {
      lose(map_, object.span(),
           fmt::format("{} at {} is cut off", object.head.object_name(), tile_text(object.tile)));
    }
  }

  bool leads_here(const Glance& object) const {
    const std::string_view from = object.record().file->game_path();
    const std::string_view path = object.text("slaying");
    const int64_t type = object.type();
    if ((is_exit_type(type) || type == object_type::kMap) && !path.empty())
      return (!from.empty() || path.starts_with('/')) &&
             resolve_map_path(from, path) == map_.game_path();
    if (from != map_.game_path() || type == object_type::kExit) return false;
    if (type == object_type::kPit || type == object_type::kTrapdoor) return true;
    // With 0, 0 these go to another one nearby.
    return (type == object_type::kTeleporter || type == object_type::kShopMat) &&
           (object.number("hp") != 0 || object.number("sp") != 0);
  }

  void follow_object(Record object) {
    const Glance glance(tree_, object);
    if (!leads_here(glance)) return;
    // An object without a destination of its own follows its archetype.
    if (glance.archetype() && leads_here(Glance(tree_, glance.archetype())) &&
        std::ranges::none_of(std::array{"slaying", "hp", "sp"},
                             [&](const char* key) { return glance.own_line(key) != nullptr; }))
      return;
    MapTile to{glance.number("hp"), glance.number("sp")};
    if ((to.x < 0) != (to.y < 0)) to = {std::max<int64_t>(to.x, 0), std::max<int64_t>(to.y, 0)};
    const Span opening = object.object().opening;
    const MapTile now = followed(to, *object.file, opening, object.object_name());
    if (now == to) return;
    const bool can_wander =
        glance.type() == object_type::kTeleporter || glance.type() == object_type::kShopMat;
    if (now == MapTile() && can_wander && glance.text("slaying").empty())
      lose(*object.file, opening,
           fmt::format("{} then leads to 0,0, which stands for another one nearby",
                       object.object_name()));
    ++result_.links_followed;
    edit(*object.file, put_destination(tree_, object, now));
  }

  void follow_objects_in(const File& file) {
    const FilePtr excerpt = file.objects_where([&](const File& few, int object) {
      return leads_here(Glance(tree_, {&few, object}));
    });
    for (int index = 0; excerpt && index <= last_index(excerpt->parsed().objects); ++index)
      follow_object({excerpt.get(), index});
  }

  // Both point into the file. The corner of a zone may lie just outside the map.
  void follow_numbers(const File& file, std::string_view x, std::string_view y,
                      std::string_view what) {
    const MapTile to{read_integer(x), read_integer(y)};
    const MapTile now = what == "zone"
                            ? MapTile{std::clamp<int64_t>(shifted(to).x, 0, shape_.width),
                                      std::clamp<int64_t>(shifted(to).y, 0, shape_.height)}
                            : followed(to, file, file.span_of(x), what);
    if (now == to) return;
    ++result_.links_followed;
    edit(file,
         {{file.span_of(x), std::to_string(now.x)}, {file.span_of(y), std::to_string(now.y)}});
  }

  void follow_side_file(const Reference& use) {
    const File& file = *use.file;
    const Block& block = file.parsed().blocks[use.holder];
    if (file.format() == Format::emergency && block.lines.size() == 2)
      return follow_numbers(file, file.text(block.lines[0].key), file.text(block.lines[1].key),
                            "the emergency place");
    for (const Line& line : block.lines) {
      const std::string_view key = file.text(line.key);
      const bool is_jail = key == "jail" && line.whole.contains(use.span.begin);
      if (!is_jail && key != "zone" && key != "point") continue;
      const std::vector<std::string_view> words = words_of(file.text(line.value));
      for (size_t x = is_jail ? 1 : 0; x + 1 < words.size(); x += 2)
        follow_numbers(file, words[x], words[x + 1], key);
    }
  }

  void follow_uses() {
    std::set<const File*> with_exits;
    std::set<const File*> scripts;
    for (const Use& use : find_uses(tree_, {Kind::map, std::string(map_.game_path())})) {
      const Reference& each = use.reference;
      const Format format = each.file->format();
      if (each.holder != kNoRecord && (format == Format::regions || format == Format::citylife ||
                                       format == Format::emergency)) {
        follow_side_file(each);
      } else if (!is_side_file(format)) {
        with_exits.insert(each.file);
      } else if (scripts.insert(each.file).second) {
        result_.notes.push_back(fmt::format("{}:{} names the map, and may rely on its tiles.",
                                            tree_.shown_path(each.file->origin()), use.line));
      }
      // A copy of such an archetype may have a place of its own.
      if (const Record holder = format == Format::archetypes ? holder_of(each) : Record()) {
        for (const File* file : tree_.files_naming(Kind::archetype, holder.object_name()))
          with_exits.insert(file);
      }
    }
    for (const FilePtr& file : tree_.files()) {
      if (file.get() != &map_.whole() && with_exits.contains(file.get())) follow_objects_in(*file);
    }
  }

  Result<> finish_own_file() {
    if (shape_.floor.empty()) {
      result_.change.edit(map_, std::move(own_));
      return {};
    }
    const auto bare = std::make_shared<const File>(map_.origin(), Format::map,
                                                   *apply_splices(map_.bytes(), std::move(own_)));
    std::vector<MapTile> tiles = tiles_in(*bare, {{}, {shape_.width, shape_.height}});
    std::erase_if(tiles, [&](MapTile tile) {
      return written_.holds({tile.x - shape_.shift.x, tile.y - shape_.shift.y});
    });
    const Result<Change> floored = place_archetype(tree_, *bare, tiles, shape_.floor);
    if (!floored) return floored.error();
    const std::string bytes = *apply_splices(
        bare->bytes(), floored->empty() ? Splices() : floored->edits().front().splices);
    result_.change.edit(map_, {splice_between(map_.bytes(), bytes)});
    return {};
  }

  const Snapshot& tree_;
  const File& map_;
  const WrittenMap written_;
  const MapShape& shape_;
  std::set<int> cut_;  // Indices of objects.
  Splices own_;
  Reshaping result_;
};

}  // namespace

Result<Reshaping> reshape_map(const Snapshot& tree, const File& map, const MapShape& shape) {
  const MapHeader& header = map.map_header();
  const bool keeps_size = shape.width == header.width && shape.height == header.height;
  if (const Result<> fit = check_map_size(shape.width, shape.height);
      !fit && (!keeps_size || header.is_refused))
    return fit.error();
  if (const Result<> whole = check_map_is_whole(map); !whole) return whole.error();
  return MapReshaper(tree, map, shape).run();
}

}  // namespace arcsmith
