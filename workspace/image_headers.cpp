#include "workspace/image_headers.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

ImageHeaders ImageHeaders::read(Disk& disk, const Snapshot& tree, const ImageHeaders& known) {
  ImageHeaders all;
  all.headers_.reserve(tree.files().size());
  std::vector<FilePtr> neighbours;
  std::pair<int, std::string_view> folder;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::image) continue;
    if (!lacks_bytes(file)) continue;
    if (const auto header = known.headers_.find(file.get()); header != known.headers_.end()) {
      all.headers_.insert(*header);
      continue;
    }
    const std::pair own(file->layer(), folder_of(file->path()));
    if (std::exchange(folder, own) != own && !neighbours.empty())
      all.read_neighbours(disk, tree, std::exchange(neighbours, {}));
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
  std::vector<Result<std::string>> files = disk.read_each(folder, names, Disk::kWholeFile);
  for (size_t i = 0; i < images.size(); ++i) {
    Header header{images[i], files[i]
                                 ? read_whole_png_size(*files[i])
                                 : Error{"the file cannot be read: " + files[i].error().message}};
    const std::string_view set = face_set_of(names[i]).value_or("");
    if (files[i] && std::ranges::count(tree.face_sets(), set, &FaceSet::name) == 0)
      header.misnamed_bytes = std::move(*files[i]);
    headers_.emplace(images[i].get(), std::move(header));
  }
}

std::optional<Result<ImageSize>> ImageHeaders::size_of(const File& image) const {
  if (!image.bytes().empty() || image.origin().archive > 0)
    return read_whole_png_size(image.bytes());
  const auto found = headers_.find(&image);
  if (found == headers_.end()) return std::nullopt;
  return found->second.size;
}

std::string_view ImageHeaders::misnamed_bytes(const File& image) const {
  const auto found = headers_.find(&image);
  return found == headers_.end() ? image.bytes() : found->second.misnamed_bytes;
}

}  // namespace arcsmith
