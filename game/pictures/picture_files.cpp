#include "picture_files.hpp"

#include <fmt/core.h>

#include "load.hpp"

namespace arcsmith {

Result<Picture> read_picture(Disk& disk, const std::string& path) {
  // The start is enough to refuse a large file of another kind.
  Result<std::string> bytes = disk.read_start(path, kPngHeaderBytes);
  if (bytes && read_png_size(*bytes)) bytes = disk.read(path);
  if (!bytes) return Error{fmt::format("{}: {}", path, bytes.error().message)};
  const Result<std::string> real = disk.resolve(path);
  return picture_from(real ? *real : path, std::move(*bytes));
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

ImageSizes image_sizes_on(Disk& disk, const Snapshot& tree) {
  return [&disk, &tree](const File& image) -> Result<ImageSize> {
    const Result<std::string> start = read_image(disk, tree, image, kPngHeaderBytes);
    return start ? read_png_size(*start) : start.error();
  };
}

Result<Change> set_face_image_from(Disk& disk, const Snapshot& tree, std::string_view face,
                                   std::string_view set, const std::string& path) {
  const Result<Picture> picture = read_picture(disk, path);
  if (!picture) return picture.error();
  return set_face_image(tree, face, set, picture->png(),
                        [&](const File& old) { return read_image(disk, tree, old); });
}

}  // namespace arcsmith
