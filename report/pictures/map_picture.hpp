#pragma once

#include <span>

#include "report/pictures/face_images.hpp"
#include "world/maps/drawing.hpp"
#include "world/maps/tiled_area.hpp"

namespace arcsmith {

inline constexpr int64_t kMaxPictureMegapixels = 128;

// On black, at the scale of `images`, with each animation at rest.
Pixels picture_of_map(const Snapshot& tree, const MapDrawing& drawing, FaceImages& images);

// The same for one map or a tiled area. Past 32 pixels a tile the picture is enlarged. It refuses
// one that is too large before it draws any.
Result<Pixels> picture_of_area(const Snapshot& tree, std::span<const TiledMap> area,
                               FaceImages& images, int tile_pixels);

}  // namespace arcsmith
