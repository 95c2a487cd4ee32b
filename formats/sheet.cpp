#include "sheet.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>

#include "face_edit.hpp"
#include "input_limits.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kRgbaBytes = 4;

struct Bitmap {
  ImageSize size;
  std::vector<png_byte> rgba;

  const png_byte* at(int64_t x, int64_t y) const {
    return rgba.data() + (y * size.width + x) * kRgbaBytes;
  }
};

Result<Bitmap> decode_bitmap(std::string_view png) {
  const Result<ImageSize> size = read_whole_png_size(png);
  if (!size) return size.error();
  if (std::max(size->width, size->height) > kMaxImagePixelsASide)
    return Error{fmt::format("the image is over {} pixels on a side", kMaxImagePixelsASide)};
  png_image image{.version = PNG_IMAGE_VERSION};
  // Each call frees the image when it fails, and the last one always does.
  if (png_image_begin_read_from_memory(&image, png.data(), png.size()) != 0) {
    image.format = PNG_FORMAT_RGBA;
    Bitmap bitmap{{image.width, image.height}};
    bitmap.rgba.resize(static_cast<size_t>(bitmap.size.width * bitmap.size.height * kRgbaBytes));
    if (png_image_finish_read(&image, nullptr, bitmap.rgba.data(), 0, nullptr) != 0) return bitmap;
  }
  return Error{fmt::format("the PNG is damaged ({})", static_cast<const char*>(image.message))};
}

bool is_blank_cell(const Bitmap& sheet, int64_t left, int64_t top, ImageSize cell) {
  for (int64_t y = top; y < top + cell.height; ++y) {
    for (int64_t x = left; x < left + cell.width; ++x) {
      if (sheet.at(x, y)[kRgbaBytes - 1] != 0) return false;
    }
  }
  return true;
}

Result<std::string> encode_cell(const Bitmap& sheet, int64_t left, int64_t top, ImageSize cell) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(cell.width),
                  .height = static_cast<png_uint_32>(cell.height),
                  .format = PNG_FORMAT_RGBA};
  const auto stride = static_cast<png_int_32>(sheet.size.width * kRgbaBytes);
  png_alloc_size_t length = 0;
  std::string png;
  // The first call only measures.
  for (const bool writes : {false, true}) {
    if (png_image_write_to_memory(&image, writes ? png.data() : nullptr, &length, 0,
                                  sheet.at(left, top), stride, nullptr) == 0) {
      return Error{static_cast<const char*>(image.message)};
    }
    png.resize(length);
  }
  return png;
}

}  // namespace

Result<ImageSize> verify_png(std::string_view png) {
  const Result<Bitmap> bitmap = decode_bitmap(png);
  if (!bitmap) return bitmap.error();
  return bitmap->size;
}

Result<std::vector<CutFrame>> cut_sheet(std::string_view png, ImageSize cell) {
  const Result<Bitmap> sheet = decode_bitmap(png);
  if (!sheet) return sheet.error();
  const auto [width, height] = sheet->size;
  if (cell.width < 1 || cell.height < 1 || width % cell.width != 0 || height % cell.height != 0) {
    return Error{fmt::format("a sheet of {} x {} pixels does not divide into frames of {} x {}",
                             width, height, cell.width, cell.height)};
  }
  const auto count = static_cast<int>(width / cell.width * (height / cell.height));
  if (const Result<> fits = check_frame_count(count); !fits) return fits.error();
  std::vector<CutFrame> cells;
  for (int64_t top = 0; top < height; top += cell.height) {
    for (int64_t left = 0; left < width; left += cell.width) {
      Result<std::string> encoded = encode_cell(*sheet, left, top, cell);
      if (!encoded) return encoded.error();
      cells.push_back({std::move(*encoded), is_blank_cell(*sheet, left, top, cell)});
    }
  }
  return cells;
}

}  // namespace arcsmith
