#include "editor/window/gl_textures.hpp"

#include <GLFW/glfw3.h>

#include "formats/image/pixels.hpp"

namespace arcsmith {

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
