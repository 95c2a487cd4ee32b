#include "editor/panels/map/world_thumbnails.hpp"

#include <algorithm>
#include <cmath>

#include "base/input_limits.hpp"
#include "base/parallel.hpp"
#include "editor/panels/map/map_neighbours.hpp"

namespace arcsmith {

namespace {

int thumbnail_tile_pixels(std::span<const TiledMap> area) {
  constexpr double kMostPixelsInAll = 10e6;
  constexpr double kMostPixelsASide = kMaxImagePixelsASide;
  double tiles = 1;
  double longest = 1;
  for (const TiledMap& each : area) {
    const MapHeader& header = each.map->map_header();
    tiles += static_cast<double>(header.width * header.height);
    longest = std::max(longest, static_cast<double>(std::max(header.width, header.height)));
  }
  return static_cast<int>(std::clamp(
      std::min(std::sqrt(kMostPixelsInAll / tiles), kMostPixelsASide / longest), 1.0, 16.0));
}

}  // namespace

const Texture* WorldThumbnails::of(const File& map) const {
  const auto found = by_path_.find(map.game_path());
  return found != by_path_.end() ? found->second.texture.get() : nullptr;
}

void WorldThumbnails::start(Ui& ui, std::vector<FilePtr> maps, int tile_pixels) {
  const FaceImages* known = job_.result() ? &(*job_.result())->images : nullptr;
  const bool suits =
      known != nullptr && known->tile_pixels() == tile_pixels && known->face_set() == face_set_;
  job_.start(
      [tree = tree_, maps = std::move(maps),
       images = suits ? *known : FaceImages(ui.platform().disk, face_set_, tile_pixels)](
          Progress& progress) {
        auto batch = std::make_shared<Batch>(Batch{images});
        std::vector<MapDrawing> drawings(maps.size());
        run_in_parallel(maps.size(), [&](size_t task, size_t /*worker*/) {
          if (!progress.cancelled)
            drawings[task] = drawing_of(*tree, MapStacks(*tree, *maps[task]));
        });
        for (size_t index = 0; index < maps.size(); ++index)
          batch->pictures.emplace_back(maps[index],
                                       picture_of_map(*tree, drawings[index], batch->images));
        return batch;
      },
      ui.platform().wake);
}

void WorldThumbnails::update(Ui& ui, std::span<const TiledMap> area, MapTile first_at) {
  constexpr size_t kMapsInBatch = 12;
  const SnapshotPtr before = std::exchange(tree_, ui.snapshot());
  if (face_set_ != ui.sprites().face_set ||
      (before && before != tree_ && !differ_only_in_maps(*before, *tree_))) {
    face_set_ = ui.sprites().face_set;
    job_.cancel();
    for (auto& [path, thumbnail] : by_path_) thumbnail.map = nullptr;
  }
  if (job_.poll()) {
    for (const auto& [map, pixels] : std::exchange((*job_.result())->pictures, {}))
      by_path_[std::string(map->game_path())] = {map, ui.sprites().adopt(pixels)};
  }
  if (job_.progress() == nullptr && !progress_.cancelled) {
    std::multimap<int64_t, const File*> missing;
    for (const TiledMap& each : area) {
      const auto known = by_path_.find(each.map->game_path());
      if (known != by_path_.end() && known->second.map.get() == each.map) continue;
      const MapTile way{each.corner.x - first_at.x, each.corner.y - first_at.y};
      missing.emplace(way.x * way.x + way.y * way.y, each.map);
    }
    progress_.reach(area.size() - missing.size(), area.size());
    std::vector<FilePtr> next;
    for (const auto& [distance, map] : missing) {
      if (next.size() < kMapsInBatch) next.push_back(map->shared_from_this());
    }
    if (!next.empty()) start(ui, std::move(next), thumbnail_tile_pixels(area));
  }
  if (job_.progress() != nullptr) ui.show_progress("Drawing the world", &progress_);
}

}  // namespace arcsmith
