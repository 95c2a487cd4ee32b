#pragma once

#include <vector>

#include "editor/platform.hpp"

namespace arcsmith {

struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<unsigned char> rgba;
};

Result<Pixels> decode_png(std::string_view png);

// Needs a current OpenGL context.
class GlTextures final : public Textures {
 public:
  Result<Texture> load(std::string_view png) override;
  void release(const Texture& texture) override;
};

}  // namespace arcsmith
