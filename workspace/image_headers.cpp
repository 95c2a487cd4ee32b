#include "image_headers.hpp"

#include <utility>

#include "text.hpp"

namespace arcsmith {

ImageHeaders ImageHeaders::read(Disk& disk, const Snapshot& tree, const ImageHeaders& known) {
  ImageHeaders all;
  all.headers_.reserve(tree.files().size());
  std::vector<FilePtr> neighbours;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::image) continue;
    if (std::optional<Result<ImageSize>> size = known.size_of(*file)) {
      all.headers_.emplace(file.get(), Header{file, std::move(*size)});
      continue;
    }
    const bool starts_folder =
        !neighbours.empty() && (neighbours.back()->layer() != file->layer() ||
                                folder_of(neighbours.back()->path()) != folder_of(file->path()));
    if (starts_folder) all.read_neighbours(disk, tree, std::exchange(neighbours, {}));
    neighbours.push_back(file);
  }
  if (!neighbours.empty()) all.read_neighbours(disk, tree, std::move(neighbours));
  return all;
}

void ImageHeaders::read_neighbours(Disk& disk, const Snapshot& tree, std::vector<FilePtr> images) {
  std::vector<std::string_view> names;
  names.reserve(images.size());
  for (const FilePtr& image : images) names.push_back(file_name_of(image->path()));
  const std::string folder =
      tree.disk_path({images.front()->layer(), std::string(folder_of(images.front()->path()))});
  const std::vector<Result<std::string>> starts = disk.read_each(folder, names, kPngHeaderBytes);
  for (size_t i = 0; i < images.size(); ++i) {
    const File* image = images[i].get();
    headers_.emplace(
        image, Header{std::move(images[i]),
                      starts[i] ? read_png_size(*starts[i])
                                : Error{"the file cannot be read: " + starts[i].error().message}});
  }
}

std::optional<Result<ImageSize>> ImageHeaders::size_of(const File& image) const {
  if (!image.bytes().empty() || image.origin().archive > 0) return read_png_size(image.bytes());
  const auto found = headers_.find(&image);
  if (found == headers_.end()) return std::nullopt;
  return found->second.size;
}

}  // namespace arcsmith
