#include "report/pictures/face_images.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "formats/image/image.hpp"
#include "workspace/load.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

constexpr int kAlpha = 3;
constexpr int kOpaque = 255;

size_t offset_of_pixel(const Pixels& pixels, int64_t x, int64_t y) {
  return static_cast<size_t>((y * pixels.width + x) * Pixels::kChannels);
}

// The range of old pixels that the new pixel `at` covers, when `from` pixels are scaled to `to`.
std::pair<int64_t, int64_t> pixels_covered(int64_t at, int64_t from, int64_t to) {
  return {at * from / to, std::max((at + 1) * from / to, at * from / to + 1)};
}

void add_mean_pixel(const Pixels& source, std::pair<int64_t, int64_t> columns,
                    std::pair<int64_t, int64_t> rows, std::vector<unsigned char>& rgba) {
  std::array<int64_t, Pixels::kChannels> sums{};
  for (int64_t y = rows.first; y < rows.second; ++y) {
    for (int64_t x = columns.first; x < columns.second; ++x) {
      const unsigned char* pixel = &source.rgba[offset_of_pixel(source, x, y)];
      for (int channel = 0; channel < kAlpha; ++channel)
        sums[channel] += int64_t{pixel[channel]} * pixel[kAlpha];
      sums[kAlpha] += pixel[kAlpha];
    }
  }
  for (int channel = 0; channel < kAlpha; ++channel)
    rgba.push_back(static_cast<unsigned char>(sums[channel] / std::max<int64_t>(sums[kAlpha], 1)));
  rgba.push_back(static_cast<unsigned char>(
      sums[kAlpha] / ((columns.second - columns.first) * (rows.second - rows.first))));
}

Pixels crossed_box_image() {
  constexpr int kLast = kTilePixels - 1;
  Pixels box{kTilePixels, kTilePixels};
  for (int y = 0; y <= kLast; ++y) {
    for (int x = 0; x <= kLast; ++x) {
      const int inset = std::min({x, y, kLast - x, kLast - y});
      const bool is_line = inset < 4 || std::abs(x - y) < 2 || std::abs(x + y - kLast) < 2;
      const auto alpha = static_cast<unsigned char>(is_line ? kOpaque : 70);
      box.rgba.insert(box.rgba.end(), {255, 64, 200, inset < 2 ? uint8_t{0} : alpha});
    }
  }
  return box;
}

}  // namespace

Pixels resized(const Pixels& source, int width, int height) {
  Pixels result{width, height};
  result.rgba.reserve(offset_of_pixel(result, 0, height));
  for (int y = 0; y < height; ++y) {
    const auto rows = pixels_covered(y, source.height, height);
    for (int x = 0; x < width; ++x)
      add_mean_pixel(source, pixels_covered(x, source.width, width), rows, result.rgba);
  }
  return result;
}

void paint_over(Pixels& picture, const Pixels& image, int left, int top) {
  const int first = std::max(-left, 0);
  const int end = std::min(image.width, picture.width - left);
  for (int y = std::max(-top, 0); first < end && y < std::min(image.height, picture.height - top);
       ++y) {
    const unsigned char* from = &image.rgba[offset_of_pixel(image, first, y)];
    unsigned char* to = &picture.rgba[offset_of_pixel(picture, left + first, top + y)];
    for (int x = first; x < end; ++x, from += Pixels::kChannels, to += Pixels::kChannels) {
      const int cover = from[kAlpha];
      if (cover == kOpaque || to[kAlpha] == 0) {
        std::memcpy(to, from, Pixels::kChannels);
        continue;
      }
      for (int channel = 0; cover > 0 && channel < kAlpha; ++channel) {
        to[channel] = static_cast<unsigned char>(
            (from[channel] * cover + to[channel] * (kOpaque - cover)) / kOpaque);
      }
    }
  }
}

FaceImages::FaceImages(Disk& disk, std::string face_set, int tile_pixels)
    : disk_(&disk),
      face_set_(std::move(face_set)),
      tile_pixels_(std::min(tile_pixels, kTilePixels)),
      placeholder_(at_scale(crossed_box_image())) {}

std::shared_ptr<const Pixels> FaceImages::at_scale(const Pixels& image) const {
  if (tile_pixels_ == kTilePixels) return std::make_shared<const Pixels>(image);
  const auto side = [&](int pixels) { return std::max(pixels * tile_pixels_ / kTilePixels, 1); };
  return std::make_shared<const Pixels>(resized(image, side(image.width), side(image.height)));
}

const Pixels& FaceImages::of(const Snapshot& tree, std::string_view face) {
  if (face.empty()) return *placeholder_;
  for (const File* image : images_of(tree, face, face_set_)) {
    const auto [known, is_new] = decoded_.try_emplace(image->shared_from_this());
    if (is_new) {
      const Result<std::string> png = read_image(*disk_, tree, *image);
      if (const Result<Pixels> pixels = png ? decode_png(*png) : png.error())
        known->second = at_scale(*pixels);
    }
    if (known->second) return *known->second;
  }
  missing_.emplace(face);
  return *placeholder_;
}

}  // namespace arcsmith
