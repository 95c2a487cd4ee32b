#include "editor/panels/map/map_neighbours.hpp"

#include <algorithm>

#include "world/maps/tiled_area.hpp"

namespace arcsmith {

bool differ_only_in_maps(const Snapshot& a, const Snapshot& b) {
  return std::ranges::equal(a.files(), b.files(), [](const FilePtr& one, const FilePtr& other) {
    return one == other || (one->format() == Format::map && other->format() == Format::map);
  });
}

std::span<const MapNeighbours::Drawn> MapNeighbours::all() const {
  return job_.result() ? std::span(*job_.result()) : std::span<const Drawn>();
}

void MapNeighbours::update(Ui& ui, const MapScene& scene) {
  job_.poll();
  if (const SnapshotPtr before = std::exchange(tree_, scene.snapshot()); before != tree_) {
    const MapTile last = scene.area().most;
    std::vector<TiledMap> area = tiled_area_of(*tree_, scene.map(), 2);
    std::erase_if(area, [&](const TiledMap& each) {
      return each.corner.x > last.x + 1 || each.corner.y > last.y + 1 || each.last().x < -1 ||
             each.last().y < -1;
    });
    const auto [least, most] = corners_of(area);
    bounds_ = {least, {std::max(most.x, last.x), std::max(most.y, last.y)}};
    std::vector<std::pair<FilePtr, MapTile>> around;
    for (const TiledMap& each : area) {
      if (each.map != &scene.map().whole())
        around.emplace_back(each.map->shared_from_this(), each.corner);
    }
    if (around != asked_ || (!around.empty() && !differ_only_in_maps(*before, *tree_))) {
      asked_ = around;
      job_.start(
          [tree = tree_, around](Progress& progress) {
            std::vector<Drawn> drawn;
            for (const auto& [map, corner] : around) {
              if (!progress.reach(drawn.size(), around.size())) break;
              drawn.push_back(
                  {map, corner,
                   std::make_shared<const MapDrawing>(drawing_of(*tree, MapStacks(*tree, *map)))});
            }
            return drawn;
          },
          ui.platform().wake);
    }
  }
  ui.show_progress("Drawing the neighbours", job_.progress());
}

}  // namespace arcsmith
