#include "sprites.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "appearance.hpp"
#include "image.hpp"
#include "load.hpp"

namespace arcsmith {
namespace {

constexpr int64_t kMostPixelsASide = 4096;

Result<Texture> decode_image(const Platform& platform, const Snapshot& tree, const File& image) {
  const Result<std::string> bytes = read_image(platform.disk, tree, image);
  const Result<ImageSize> size = bytes ? read_png_size(*bytes) : bytes.error();
  if (!size) return size.error();
  if (std::max(size->width, size->height) > kMostPixelsASide) {
    return Error{fmt::format("the image is over {} pixels on a side", kMostPixelsASide)};
  }
  return platform.textures.load(*bytes);
}

}  // namespace

Sprites::~Sprites() {
  for (const auto& [file, texture] : loaded_) {
    if (texture) platform_.textures.release(*texture);
  }
}

const Result<Texture>& Sprites::of_image(const Snapshot& tree, const File& image) {
  const FilePtr key = image.shared_from_this();
  if (const auto known = loaded_.find(key); known != loaded_.end()) return known->second;
  Result<Texture> texture = decode_image(platform_, tree, image);
  if (!texture) texture = Error{tree.shown_path(image.origin()) + ": " + texture.error().message};
  return loaded_.emplace(key, std::move(texture)).first->second;
}

Result<Texture> Sprites::of_face(const Snapshot& tree, std::string_view face) {
  const std::vector<const File*> images = images_of(tree, face, face_set);
  if (images.empty()) return Error{fmt::format("The face '{}' has no image.", face)};
  for (const File* image : images) {
    if (const Result<Texture>& texture = of_image(tree, *image)) return texture;
  }
  return of_image(tree, *images.front());
}

}  // namespace arcsmith
