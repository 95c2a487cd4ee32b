#include "formats/image/pixels.hpp"

#include <cstdlib>
#include <memory>

#include "base/input_limits.hpp"

#define STBI_MAX_DIMENSIONS arcsmith::kMaxImagePixelsASide
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
// A small file can unpack to gigabytes, whatever size it claims.
#define STBI_REALLOC(old, size) \
  ((size) > (2 * arcsmith::kMaxFileMegabytes << 20U) ? nullptr : std::realloc(old, size))
#define STBI_MALLOC std::malloc
#define STBI_FREE std::free

// The analyzer would otherwise examine the library's code as if it were ours.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>

namespace arcsmith {

Result<Pixels> decode_png(std::string_view png) {
  Pixels pixels;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &pixels.width, &pixels.height, nullptr,
                            Pixels::kChannels),
      stbi_image_free);
  if (!decoded) return Error{"the PNG is damaged and cannot be decoded"};
  pixels.rgba.assign(decoded.get(),
                     decoded.get() + ptrdiff_t{pixels.width} * pixels.height * Pixels::kChannels);
  return pixels;
}

std::string encode_png(const Pixels& pixels) {
  // Drawings of few colours pack best without a filter.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  const auto add = [](void* png, void* bytes, int count) {
    static_cast<std::string*>(png)->append(static_cast<const char*>(bytes), count);
  };
  std::string png;
  if (stbi_write_png_to_func(add, &png, pixels.width, pixels.height, Pixels::kChannels,
                             pixels.rgba.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

}  // namespace arcsmith
