#pragma once

#include "editor/context/platform.hpp"

namespace arcsmith {

// Needs a current OpenGL context.
class GlTextures final : public Textures {
 public:
  Result<Texture> load(std::string_view png) override;
  void release(const Texture& texture) override;
};

}  // namespace arcsmith
