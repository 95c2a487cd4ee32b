#include "editor/context/sprites.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/input_limits.hpp"
#include "formats/image/image.hpp"
#include "workspace/load.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

Result<Texture> decode_image(const Platform& platform, const Snapshot& tree, const File& image) {
  const Result<std::string> bytes = read_image(platform.disk, tree, image);
  const Result<ImageSize> size = bytes ? read_png_size(*bytes) : bytes.error();
  if (!size) return size.error();
  if (std::max(size->width, size->height) > kMaxImagePixelsASide) {
    return Error{fmt::format("the image is over {} pixels on a side", kMaxImagePixelsASide)};
  }
  return platform.textures.load(*bytes);
}

}  // namespace

Sprites::~Sprites() {
  for (const auto& [file, loaded] : loaded_) {
    if (loaded.texture) platform_.textures.release(*loaded.texture);
  }
  for (const std::shared_ptr<const Texture>& texture : adopted_)
    platform_.textures.release(*texture);
}

std::shared_ptr<const Texture> Sprites::adopt(const Pixels& pixels) {
  return adopted_.emplace_back(std::make_shared<const Texture>(platform_.textures.upload(pixels)));
}

void Sprites::release_abandoned() {
  std::erase_if(adopted_, [&](const std::shared_ptr<const Texture>& texture) {
    if (texture.use_count() > 1) return false;
    platform_.textures.release(*texture);
    return true;
  });
}

// Keeps what the last frame drew, which may be a picture that is not in the content yet.
void Sprites::release_outdated(const Snapshot& tree) {
  if (std::exchange(swept_for_, &tree) == &tree) return;
  std::erase_if(loaded_, [&](const auto& entry) {
    const auto& [file, loaded] = entry;
    if (loaded.last_frame + 1 >= ImGui::GetFrameCount() || tree.file(file->origin()) == file)
      return false;
    if (loaded.texture) platform_.textures.release(*loaded.texture);
    return true;
  });
}

Result<Texture> Sprites::of_image(const Snapshot& tree, const File& image) {
  const FilePtr key = image.shared_from_this();
  auto known = loaded_.find(key);
  if (known == loaded_.end()) {
    release_outdated(tree);
    Result<Texture> texture = decode_image(platform_, tree, image);
    if (!texture) texture = Error{tree.shown_path(image.origin()) + ": " + texture.error().message};
    known = loaded_.emplace(key, Loaded{std::move(texture)}).first;
  }
  known->second.last_frame = ImGui::GetFrameCount();
  return known->second.texture;
}

Result<Texture> Sprites::of_face(const Snapshot& tree, std::string_view face) {
  const std::vector<const File*> images = images_of(tree, face, face_set);
  if (images.empty()) return Error{fmt::format("The face '{}' has no image.", face)};
  for (const File* image : images) {
    if (Result<Texture> texture = of_image(tree, *image)) return texture;
  }
  return of_image(tree, *images.front());
}

}  // namespace arcsmith
