#include "formats/splices/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/input_limits.hpp"
#include "formats/image/pixels.hpp"
#include "formats/splices/face_edit.hpp"

namespace arcsmith {
namespace {

// The chunks in which a PNG says how its samples are meant.
std::string colour_space_of(std::string_view png) {
  constexpr size_t kColourTypeAt = 25;
  const bool is_grey = (png[kColourTypeAt] & 2) == 0;
  std::string kept;
  for (const std::string_view chunk : png_chunks(png)) {
    const std::string_view name = chunk.substr(4, 4);
    if (name == "IDAT") break;
    // A profile for grey is not allowed in a picture with colours.
    if (name == "gAMA" || name == "cHRM" || name == "sRGB" || (name == "iCCP" && !is_grey))
      kept += chunk;
  }
  return kept;
}

Result<Pixels> verified_pixels(std::string_view png) {
  const Result<ImageSize> size = read_whole_png_size(png);
  if (!size) return size.error();
  if (std::max(size->width, size->height) > kMaxImagePixelsASide)
    return Error{fmt::format("the image is over {} pixels on a side", kMaxImagePixelsASide)};
  return decode_png(png);
}

CutFrame cut_cell(const Pixels& sheet, int64_t left, int64_t top, ImageSize cell) {
  Pixels frame{static_cast<int>(cell.width), static_cast<int>(cell.height)};
  for (int64_t y = top; y < top + cell.height; ++y) {
    const auto row = sheet.rgba.begin() + (y * sheet.width + left) * Pixels::kChannels;
    frame.rgba.insert(frame.rgba.end(), row, row + cell.width * Pixels::kChannels);
  }
  bool is_blank = true;
  for (size_t alpha = Pixels::kChannels - 1; alpha < frame.rgba.size(); alpha += Pixels::kChannels)
    is_blank = is_blank && frame.rgba[alpha] == 0;
  return {encode_png(frame), is_blank};
}

}  // namespace

Result<ImageSize> verify_png(std::string_view png) {
  const Result<Pixels> pixels = verified_pixels(png);
  if (!pixels) return pixels.error();
  return ImageSize{pixels->width, pixels->height};
}

Result<std::vector<CutFrame>> cut_sheet(std::string_view png, ImageSize cell) {
  const Result<Pixels> sheet = verified_pixels(png);
  if (!sheet) return sheet.error();
  const auto& [width, height, rgba] = *sheet;
  if (cell.width < 1 || cell.height < 1 || width % cell.width != 0 || height % cell.height != 0) {
    return Error{fmt::format("a sheet of {} x {} pixels does not divide into frames of {} x {}",
                             width, height, cell.width, cell.height)};
  }
  const auto count = static_cast<int>(width / cell.width * (height / cell.height));
  if (const Result<> fits = check_frame_count(count); !fits) return fits.error();
  constexpr size_t kSignatureAndHeader = 33;
  const std::string colour_space = colour_space_of(png);
  std::vector<CutFrame> cells;
  for (int64_t top = 0; top < height; top += cell.height) {
    for (int64_t left = 0; left < width; left += cell.width)
      cells.emplace_back(cut_cell(*sheet, left, top, cell))
          .png.insert(kSignatureAndHeader, colour_space);
  }
  return cells;
}

}  // namespace arcsmith
