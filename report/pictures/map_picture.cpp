#include "report/pictures/map_picture.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "report/words/figures.hpp"

namespace arcsmith {

namespace {

Pixels black_picture(int64_t width, int64_t height) {
  Pixels picture{static_cast<int>(width), static_cast<int>(height)};
  picture.rgba.resize(static_cast<size_t>(width * height * Pixels::kChannels));
  for (size_t alpha = Pixels::kChannels - 1; alpha < picture.rgba.size();
       alpha += Pixels::kChannels)
    picture.rgba[alpha] = UINT8_MAX;
  return picture;
}

Result<> check_picture_size(int64_t columns, int64_t rows, int64_t tile_pixels) {
  const int64_t width = columns * tile_pixels;
  const int64_t height = rows * tile_pixels;
  if (width * height <= kMaxPictureMegapixels * 1'000'000) return {};
  return Error{fmt::format(
      "the picture would be {} by {} pixels, and the limit is {} million; choose a smaller scale",
      with_thousands(width), with_thousands(height), kMaxPictureMegapixels)};
}

}  // namespace

Pixels picture_of_map(const Snapshot& tree, const MapDrawing& drawing, FaceImages& images) {
  const int side = images.tile_pixels();
  Pixels picture = black_picture(int64_t{drawing.width} * side, int64_t{drawing.height} * side);
  std::vector<const Pixels*> of_look(drawing.looks.size());
  for (const MapDrawing::Sprite& sprite : drawing.sprites) {
    const Pixels*& image = of_look[sprite.look];
    if (image == nullptr) image = &images.of(tree, drawing.looks[sprite.look].face);
    paint_over(picture, *image, (sprite.x + 1) * side - image->width,
               (sprite.y + 1) * side - image->height);
  }
  return picture;
}

Result<Pixels> picture_of_area(const Snapshot& tree, std::span<const TiledMap> area,
                               FaceImages& images, int tile_pixels) {
  const auto [first, last] = corners_of(area);
  const MapTile size{last.x - first.x + 1, last.y - first.y + 1};
  if (Result<> fits = check_can_be_drawn(*area.front().map); !fits) return fits.error();
  if (Result<> fits = check_picture_size(size.x, size.y, tile_pixels); !fits) return fits.error();
  const int side = images.tile_pixels();
  Pixels whole = area.size() > 1 ? black_picture(size.x * side, size.y * side) : Pixels();
  for (const TiledMap& each : area) {
    const MapDrawing drawing = drawing_of(tree, MapStacks(tree, *each.map));
    // A map whose header has no size gets one only now.
    if (Result<> fits = check_picture_size(drawing.width, drawing.height, tile_pixels); !fits)
      return fits.error();
    Pixels image = picture_of_map(tree, drawing, images);
    if (area.size() == 1) {
      whole = std::move(image);
    } else {
      paint_over(whole, image, static_cast<int>(each.corner.x - first.x) * side,
                 static_cast<int>(each.corner.y - first.y) * side);
    }
  }
  if (tile_pixels == side) return whole;
  return resized(whole, whole.width / side * tile_pixels, whole.height / side * tile_pixels);
}

}  // namespace arcsmith
