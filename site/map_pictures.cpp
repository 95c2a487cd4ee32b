#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "report/pictures/map_picture.hpp"
#include "report/words/json.hpp"
#include "site/pictures.hpp"
#include "site/tile_data.hpp"

namespace arcsmith {

namespace {

constexpr int kThumbnailTilePixels = 2;
constexpr int kSheetSide = 1024;
constexpr int64_t kMostWorldPixels = 2048;

using FaceCounts = std::map<std::string, int64_t>;

// Lays images out in shelves of one height each, and writes each sheet once it is full.
class SheetPacker {
 public:
  explicit SheetPacker(SiteFolder& folder) : folder_(folder) {}

  // Its sheet, left, top, width and height.
  std::string add(const Pixels& image) {
    if (const auto shelf = shelves_.find(image.height);
        shelf == shelves_.end() || shelf->second.first + image.width > sheet_.width) {
      if (used_ + image.height > sheet_.height || image.width > sheet_.width) {
        flush();
        sheet_ =
            clear_picture(std::max(kSheetSide, image.width), std::max(kSheetSide, image.height));
      }
      shelves_[image.height] = {0, std::exchange(used_, used_ + image.height)};
    }
    auto& [left, top] = shelves_[image.height];
    paint_over(sheet_, image, left, top);
    left += image.width;
    return fmt::format("[{},{},{},{},{}]", written_, left - image.width, top, image.width,
                       image.height);
  }

  void flush() {
    if (used_ == 0) return;
    sheet_.height = std::exchange(used_, 0);
    folder_.put(fmt::format("picture/sheet-{}.png", written_++), encode_png(sheet_));
    shelves_.clear();
  }

 private:
  SiteFolder& folder_;
  Pixels sheet_;
  std::map<int, std::pair<int, int>> shelves_;
  int used_ = 0;
  int written_ = 0;
};

// The faces that most maps have come first, so that a map needs few sheets.
void write_sprite_sheets(PictureWork& work, const FaceCounts& counts) {
  std::multimap<int64_t, std::string> faces;
  for (const auto& [face, count] : counts) faces.emplace(-count, face);
  SheetPacker packer(work.folder);
  std::vector<std::string> members;
  for (const auto& [count, face] : faces) {
    FaceImages images(work.disk, work.face_set, kTilePixels);
    members.push_back(Json(face).dump() + ":" +
                      packer.add(images.of(work.notes.wiki.tree(), face)));
    work.faces.insert(face);
  }
  packer.flush();
  work.folder.put("static/sprites.js",
                  data_script("static/sprites", "{" + join(members, ",") + "}"));
}

// Each region's label goes on its map that is nearest to the middle of the region.
Json world_labels(const WikiNotes& notes) {
  Json labels = Json::array();
  for (const Article* region : notes.wiki.about(Topic::region)) {
    std::vector<MapTile> middles;
    MapTile sum;
    for (const TiledMap& each : notes.world) {
      if (notes.of(*notes.wiki.of_map(*each.map)).region != region) continue;
      middles.push_back({(each.corner.x + each.last().x) / 2, (each.corner.y + each.last().y) / 2});
      sum = {sum.x + middles.back().x, sum.y + middles.back().y};
    }
    if (middles.empty() || 2 * middles.size() > notes.world.size()) continue;
    const MapTile at = std::ranges::min(middles, {}, [&](MapTile each) {
      return std::abs(each.x * std::ssize(middles) - sum.x) +
             std::abs(each.y * std::ssize(middles) - sum.y);
    });
    labels.push(Json::array().push(region->title).push(at.x).push(at.y));
  }
  return labels;
}

void write_world_data(PictureWork& work, MapTile size) {
  Json maps = Json::array();
  for (const TiledMap& each : work.notes.world) {
    const Article& map = *work.notes.wiki.of_map(*each.map);
    const MapHeader& header = each.map->map_header();
    maps.push(Json::array()
                  .push(map.slug)
                  .push(each.corner.x)
                  .push(each.corner.y)
                  .push(header.width)
                  .push(header.height)
                  .push(map.title));
  }
  const Json world = Json::object()
                         .set("width", size.x)
                         .set("height", size.y)
                         .set("maps", std::move(maps))
                         .set("labels", world_labels(work.notes));
  work.folder.put("static/world.js", data_script("static/world", world.dump()));
}

// Not even the name of a face stays, if it is left out or if only hidden objects have it.
void keep_only_shown_looks(const PictureWork& work, MapDrawing& drawing) {
  constexpr int kNotMet = -1;
  const auto is_left_out = [&](const std::string& face) { return work.left_out.contains(face); };
  if (!work.left_out.empty()) {
    std::erase_if(drawing.sprites, [&](const MapDrawing::Sprite& sprite) {
      const MapDrawing::Look& look = drawing.looks[sprite.look];
      return is_left_out(look.face) || std::ranges::any_of(look.frames, is_left_out);
    });
  }
  std::vector<MapDrawing::Look> all = std::exchange(drawing.looks, {});
  std::vector<int> numbers(all.size(), kNotMet);
  for (MapDrawing::Sprite& sprite : drawing.sprites) {
    if (numbers[sprite.look] == kNotMet) {
      numbers[sprite.look] = static_cast<int>(drawing.looks.size());
      drawing.looks.push_back(std::move(all[sprite.look]));
    }
    sprite.look = numbers[sprite.look];
  }
  drawing.unseen.clear();
}

// It returns the small picture.
Pixels draw_map(PictureWork& work, Article& map, FaceImages& images, FaceCounts& counts) {
  const Snapshot& tree = work.notes.wiki.tree();
  const MapStacks stacks(tree, *map.record.file);
  MapDrawing drawing = drawing_of(tree, stacks);
  keep_only_shown_looks(work, drawing);
  std::set<std::string> faces;
  for (const MapDrawing::Look& look : drawing.looks) {
    faces.insert(look.face);
    faces.insert(look.frames.begin(), look.frames.end());
  }
  for (const std::string& face : faces) ++counts[face];
  const std::string name = "tiles/" + map.slug;
  work.folder.put(name + ".js", data_script(name, tile_data_of(work.notes, map, stacks, drawing)));
  Pixels small = picture_of_map(tree, drawing, images);
  map.picture = {.icon = picture_path(map), .width = small.width, .height = small.height};
  work.folder.put(map.picture.icon, encode_png(small));
  return small;
}

}  // namespace

std::string data_script(std::string_view name, std::string_view json) {
  return fmt::format("wiki.loaded(\"{}\",{});\n", name, json);
}

Portrait draw_maps(PictureWork& work, const Effort& effort) {
  Wiki& wiki = work.notes.wiki;
  const std::vector<const Article*>& maps = wiki.about(Topic::map);
  if (maps.empty()) return {};
  const MapTile last = corners_of(work.notes.world).second;
  const int64_t step = std::max(last.x, last.y) / kMostWorldPixels + 1;
  Pixels world =
      clear_picture(static_cast<int>(last.x / step + 1), static_cast<int>(last.y / step + 1));
  std::vector<FaceImages> images(worker_count(), {work.disk, work.face_set, kThumbnailTilePixels});
  std::vector<FaceCounts> counts(worker_count());
  std::vector<Pixels> pieces(wiki.articles().size());
  run_in_parallel(maps.size(), [&](size_t task, size_t worker) {
    Article& map = wiki.articles()[maps[task]->number];
    if (effort.cancelled() || work.folder.has_failed() || !check_can_be_drawn(*map.record.file))
      return;
    const Pixels small = draw_map(work, map, images[worker], counts[worker]);
    effort.part(task, maps.size()).report(0);
    const std::optional<MapTile> corner = work.notes.of(map).place_in_world;
    if (!corner) return;
    const auto span = [&](int64_t first, int pixels) {
      return static_cast<int>((first + pixels / kThumbnailTilePixels) / step - first / step);
    };
    pieces[map.number] =
        resized(small, span(corner->x, small.width), span(corner->y, small.height));
  });
  // Maps of unequal sizes may overlap, so one thread paints them, in one order.
  for (const TiledMap& each : work.notes.world) {
    paint_over(world, pieces[wiki.of_map(*each.map)->number],
               static_cast<int>(each.corner.x / step), static_cast<int>(each.corner.y / step));
  }
  for (size_t worker = 1; worker < counts.size(); ++worker) {
    for (const auto& [face, count] : counts[worker]) counts[0][face] += count;
  }
  write_sprite_sheets(work, counts[0]);
  if (work.notes.world.empty()) return {};
  write_world_data(work, {last.x + 1, last.y + 1});
  Portrait poster{.icon = "picture/world.png", .width = world.width, .height = world.height};
  work.folder.put(poster.icon, encode_png(world));
  return poster;
}

}  // namespace arcsmith
