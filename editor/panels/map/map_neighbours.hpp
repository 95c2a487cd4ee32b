#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "editor/context/ui.hpp"
#include "editor/panels/map/map_scene.hpp"

namespace arcsmith {

// Whether two states of the content differ in nothing but the bytes of maps.
bool differ_only_in_maps(const Snapshot& a, const Snapshot& b);

// The maps around a tiled one. A job draws them, and only the drawings are kept.
class MapNeighbours {
 public:
  struct Drawn {
    FilePtr map;
    MapTile corner;
    std::shared_ptr<const MapDrawing> drawing;
  };

  // Call in each frame.
  void update(Ui& ui, const MapScene& scene);
  std::span<const Drawn> all() const;
  // The rectangle around them and the map.
  TileArea bounds() const { return bounds_; }

 private:
  SnapshotPtr tree_;
  std::vector<std::pair<FilePtr, MapTile>> asked_;
  TileArea bounds_;
  Job<std::vector<Drawn>> job_;
};

}  // namespace arcsmith
