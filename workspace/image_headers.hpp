#pragma once

#include <optional>
#include <unordered_map>

#include "formats/image/image.hpp"
#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The size of each image, or why it has none. A snapshot does not hold the images that are as on
// disk, so these are read apart, and serve every snapshot that edits lead to.
class ImageHeaders {
 public:
  // Reads and verifies each image that `known` lacks.
  static ImageHeaders read(Disk& disk, const Snapshot& tree, const ImageHeaders& known);
  static ImageHeaders read(Disk& disk, const Snapshot& tree) { return read(disk, tree, {}); }

  // Nothing if the image is on disk and was not read.
  std::optional<Result<ImageSize>> size_of(const File& image) const;
  // The bytes of an image whose face set is unknown, which moving it needs. Otherwise empty.
  std::string_view misnamed_bytes(const File& image) const;

 private:
  struct Header {
    FilePtr image;  // Keeps the key alive.
    Result<ImageSize> size;
    std::string misnamed_bytes;
  };

  // The images must all be in one folder.
  void read_neighbours(Disk& disk, const Snapshot& tree, std::vector<FilePtr> images);

  std::unordered_map<const File*, Header> headers_;
};

}  // namespace arcsmith
