#include "editor/window/gl_textures.hpp"

#include <GLFW/glfw3.h>

#include <memory>

#include "base/input_limits.hpp"

#define STBI_MAX_DIMENSIONS arcsmith::kMaxImagePixelsASide
#define STBI_ONLY_PNG
#define STBI_NO_STDIO

// The analyzer would otherwise examine the library's code as if it were ours.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

namespace arcsmith {

Result<Pixels> decode_png(std::string_view png) {
  constexpr int kChannels = 4;
  Pixels pixels;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &pixels.width, &pixels.height, nullptr,
                            kChannels),
      stbi_image_free);
  if (!decoded) return Error{"the PNG is damaged and cannot be decoded"};
  pixels.rgba.assign(decoded.get(),
                     decoded.get() + ptrdiff_t{pixels.width} * pixels.height * kChannels);
  return pixels;
}

Result<Texture> GlTextures::load(std::string_view png) {
  const Result<Pixels> pixels = decode_png(png);
  if (!pixels) return pixels.error();
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  // Sharp when enlarged; only thumbnails of big images shrink.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pixels->width, pixels->height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, pixels->rgba.data());
  return Texture{name, {static_cast<float>(pixels->width), static_cast<float>(pixels->height)}};
}

void GlTextures::release(const Texture& texture) {
  const auto name = static_cast<GLuint>(texture.id);
  glDeleteTextures(1, &name);
}

}  // namespace arcsmith
