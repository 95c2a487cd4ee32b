#include "image_headers.hpp"

#include "load.hpp"

namespace arcsmith {

ImageHeaders ImageHeaders::read(Disk& disk, const Snapshot& tree, const ImageHeaders& known) {
  ImageHeaders all;
  all.headers_.reserve(tree.files().size());
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::image) continue;
    std::optional<Result<ImageSize>> size = known.size_of(*file);
    if (!size) {
      const Result<std::string> start = read_image(disk, tree, *file, kPngHeaderBytes);
      size = start ? read_png_size(*start)
                   : Error{"the file cannot be read: " + start.error().message};
    }
    all.headers_.emplace(file.get(), Header{file, std::move(*size)});
  }
  return all;
}

std::optional<Result<ImageSize>> ImageHeaders::size_of(const File& image) const {
  if (!image.bytes().empty()) return read_png_size(image.bytes());
  const auto found = headers_.find(&image);
  if (found == headers_.end()) return std::nullopt;
  return found->second.size;
}

}  // namespace arcsmith
