#include "workspace/outside_files.hpp"

#include <fmt/core.h>

#include "formats/splices/sheet.hpp"
#include "workspace/load.hpp"

namespace arcsmith {

Picture loose_picture(std::string path, std::string png, ImageSize size) {
  auto image = std::make_shared<const File>(Origin{0, path}, Format::image, std::move(png));
  return {std::move(path), std::move(image), size};
}

Result<Picture> read_picture(Disk& disk, const std::string& path) {
  // The start is enough to refuse a large file of another kind.
  Result<std::string> bytes = disk.read_start(path, kPngHeaderBytes);
  if (bytes && read_png_size(*bytes)) bytes = disk.read(path);
  if (!bytes) return Error{fmt::format("{}: {}", path, bytes.error().message)};
  const Result<std::string> real = disk.resolve(path);
  const std::string& shown = real ? *real : path;
  const Result<ImageSize> size = verify_png(*bytes);
  if (!size) return Error{fmt::format("{}: {}", shown, size.error().message)};
  return loose_picture(shown, std::move(*bytes), *size);
}

Result<std::vector<Picture>> read_pictures(Disk& disk, const std::vector<std::string>& paths) {
  std::vector<Picture> pictures;
  for (const std::string& path : paths) {
    Result<Picture> picture = read_picture(disk, path);
    if (!picture) return picture.error();
    pictures.push_back(std::move(*picture));
  }
  return pictures;
}

ReadImage images_from(Disk& disk, const Snapshot& tree) {
  return [&disk, &tree](const File& image) { return read_image(disk, tree, image); };
}

ImageSizes image_sizes_on(Disk& disk, const Snapshot& tree) {
  return [&disk, &tree](const File& image) -> Result<ImageSize> {
    const Result<std::string> start = read_image(disk, tree, image, kPngHeaderBytes);
    return start ? read_png_size(*start) : start.error();
  };
}

Result<std::string> read_recipe_text(Disk& disk, const std::string& path) {
  Result<std::string> bytes = disk.read_start(path, kMostRecipeBytes + 1);
  if (bytes) return bytes;
  return Error{fmt::format("cannot read the recipe '{}': {}", path, bytes.error().message)};
}

}  // namespace arcsmith
