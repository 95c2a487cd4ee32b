#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "editor/context/ui.hpp"
#include "report/pictures/map_picture.hpp"

namespace arcsmith {

// A small picture of each map of a tiled area. Jobs make them a few at a time, and keep no more of
// a map than that.
class WorldThumbnails {
 public:
  // Call in each frame. The maps nearest to `first_at` are drawn first.
  void update(Ui& ui, std::span<const TiledMap> area, MapTile first_at);
  // Null until the thumbnail is ready. After an edit the old one is returned for a moment.
  const Texture* of(const File& map) const;

 private:
  struct Thumbnail {
    FilePtr map;  // That it shows; null if the archetypes or the face set have changed since.
    std::shared_ptr<const Texture> texture;
  };

  struct Batch {
    FaceImages images;
    std::vector<std::pair<FilePtr, Pixels>> pictures;
  };

  void start(Ui& ui, std::vector<FilePtr> maps, int tile_pixels);

  SnapshotPtr tree_;
  std::string face_set_;
  std::map<std::string, Thumbnail, std::less<>> by_path_;
  Job<std::shared_ptr<Batch>> job_;
  Progress progress_;
};

}  // namespace arcsmith
