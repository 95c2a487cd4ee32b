#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/image/image.hpp"
#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

// The bytes of images, which a snapshot mostly lacks.
namespace arcsmith {

// An image on its way into the content.
struct Picture {
  std::string path;  // Where it came from.
  FilePtr image;     // In no snapshot.
  ImageSize size;

  const std::string& png() const { return image->bytes(); }
  bool operator==(const Picture&) const = default;
};

Picture loose_picture(std::string path, std::string png, ImageSize size);

// These refuse a file that is not a sound PNG, with an error that names the file.
Result<Picture> read_picture(Disk& disk, const std::string& path);
Result<std::vector<Picture>> read_pictures(Disk& disk, const std::vector<std::string>& paths);

// For the images of a snapshot.
using ReadImage = std::function<Result<std::string>(const File& image)>;
using ImageSizes = std::function<Result<ImageSize>(const File& image)>;

// Both arguments must outlive the result.
ReadImage images_from(Disk& disk, const Snapshot& tree);
ImageSizes image_sizes_on(Disk& disk, const Snapshot& tree);

inline constexpr size_t kMostRecipeBytes = size_t{1} << 20U;

// Reads at most one byte more than a recipe may have, so that a file that is too large shows.
Result<std::string> read_recipe_text(Disk& disk, const std::string& path);

}  // namespace arcsmith
