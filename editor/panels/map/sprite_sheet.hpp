#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>

#include "base/job.hpp"
#include "editor/context/ui.hpp"
#include "editor/panels/map/map_camera.hpp"
#include "report/pictures/face_images.hpp"
#include "world/maps/drawing.hpp"

namespace arcsmith {

struct SpriteStyle {
  MapTile offset;  // Where the drawing's tile 0, 0 lies.
  ImU32 tint = IM_COL32_WHITE;
  bool is_animated = false;
};

// Paints the sprites of maps from one texture. A job decodes the images that have come into view
// and packs them anew, so a sprite may be missing for a moment.
class SpriteSheet {
 public:
  // Paints only the sprites in view. `sprites` must belong to the drawing.
  void paint(const MapCamera& camera, const MapDrawing& drawing,
             std::span<const MapDrawing::Sprite> sprites, const SpriteStyle& style = {});
  // Call in each frame, after painting.
  void update(Ui& ui, const MapCamera& camera);

 private:
  struct Cell {
    ImVec2 from;  // In texels.
    ImVec2 to;
  };

  struct Packed {
    FaceImages images;
    std::map<std::string, Cell, std::less<>> cells;
    Pixels pixels;
  };

  static std::shared_ptr<Packed> pack(const Snapshot& tree, FaceImages images,
                                      const std::set<std::string>& faces);
  const Cell* cell_now(const MapDrawing::Look& look, bool is_animated);

  std::set<std::string> faces_;
  bool is_outdated_ = false;
  SnapshotPtr tree_;
  Job<std::shared_ptr<Packed>> job_;
  std::shared_ptr<Packed> packed_;
  std::shared_ptr<const Texture> texture_;
};

}  // namespace arcsmith
