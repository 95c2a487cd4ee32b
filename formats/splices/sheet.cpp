#include "formats/splices/sheet.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>

#include "base/input_limits.hpp"
#include "formats/splices/face_edit.hpp"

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

// The simple calls of libpng convert colours by their gamma, and take 16 bits for linear light.
// This leaves the samples as they are, and only brings them to 8 bits of red, green, blue and
// alpha.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  // The bitmap has the size of the image already.
  bool read_into(Bitmap& bitmap) {
    // NOLINTNEXTLINE(cert-err52-cpp): libpng has no other way to return from an error.
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_read_fn(png_, this, take);
    png_read_info(png_, info_);
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    const auto row_bytes = static_cast<size_t>(bitmap.size.width * kRgbaBytes);
    if (png_get_rowbytes(png_, info_) != row_bytes) png_error(png_, "two sizes");
    for (int pass = 0; pass < passes; ++pass) {
      for (size_t at = 0; at < bitmap.rgba.size(); at += row_bytes)
        png_read_row(png_, &bitmap.rgba[at], nullptr);
    }
    return true;
  }

  const std::string& failure() const { return failure_; }

 private:
  static void fail(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->failure_ = message;
    png_longjmp(png, 1);
  }

  static void take(png_structp png, png_bytep into, size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "read beyond end of data");
    std::copy_n(rest.begin(), count, into);
    rest.remove_prefix(count);
  }

  std::string_view rest_;
  std::string failure_;
  png_structp png_;
  png_infop info_;
};

// The signature and the IHDR chunk.
constexpr size_t kPngStartBytes = 33;

// The chunks between IHDR and the first IDAT, each whole.
std::vector<std::string_view> chunks_before_pixels(std::string_view png) {
  constexpr size_t kAroundData = 12;
  std::vector<std::string_view> chunks;
  png.remove_prefix(kPngStartBytes);
  while (png.size() >= kAroundData && png.substr(4, 4) != "IDAT") {
    const size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(png.data()));
    png.remove_prefix(chunks.emplace_back(png.substr(0, kAroundData + length)).size());
  }
  return chunks;
}

// A frame says of its colours what its sheet does, in place of what libpng has written.
std::string with_colour_space_of(std::string_view sheet, std::string frame) {
  constexpr size_t kColourTypeAt = 25;
  const bool is_grey = (sheet[kColourTypeAt] & PNG_COLOR_MASK_COLOR) == 0;
  std::string kept;
  for (const std::string_view chunk : chunks_before_pixels(sheet)) {
    const std::string_view name = chunk.substr(4, 4);
    // A profile for grey is not allowed in a picture with colours.
    if (name == "gAMA" || name == "cHRM" || name == "sRGB" || (name == "iCCP" && !is_grey))
      kept += chunk;
  }
  size_t written = 0;
  for (const std::string_view chunk : chunks_before_pixels(frame)) written += chunk.size();
  return frame.replace(kPngStartBytes, written, kept);
}

Result<Bitmap> decode_bitmap(std::string_view png) {
  const Result<ImageSize> size = read_whole_png_size(png);
  if (!size) return size.error();
  if (std::max(size->width, size->height) > kMaxImagePixelsASide)
    return Error{fmt::format("the image is over {} pixels on a side", kMaxImagePixelsASide)};
  Bitmap bitmap{*size};
  bitmap.rgba.resize(static_cast<size_t>(size->width * size->height * kRgbaBytes));
  PngReader reader(png);
  if (reader.read_into(bitmap)) return bitmap;
  return Error{fmt::format("the PNG is damaged ({})", reader.failure())};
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
      cells.push_back(
          {with_colour_space_of(png, std::move(*encoded)), is_blank_cell(*sheet, left, top, cell)});
    }
  }
  return cells;
}

}  // namespace arcsmith
