#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "formats/image/pixels.hpp"
#include "platform/disk.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Each pixel is the mean of those that it covers, so an enlarged picture stays sharp.
Pixels resized(const Pixels& source, int width, int height);
// Lays `image` over `picture`, with its top left corner there. A pixel of the picture is opaque or
// else empty.
void paint_over(Pixels& picture, const Pixels& image, int left, int top);

// The decoded images of faces, at 32 pixels a tile or fewer. A copy shares them, and may go to
// another thread.
class FaceImages {
 public:
  FaceImages(Disk& disk, std::string face_set, int tile_pixels);

  // A crossed box if the face is empty, or has no sound image.
  const Pixels& of(const Snapshot& tree, std::string_view face);

  const std::string& face_set() const { return face_set_; }
  int tile_pixels() const { return tile_pixels_; }
  // The faces that got the crossed box.
  const std::set<std::string>& missing() const { return missing_; }

 private:
  std::shared_ptr<const Pixels> at_scale(const Pixels& image) const;

  Disk* disk_;
  std::string face_set_;
  int tile_pixels_;
  std::shared_ptr<const Pixels> placeholder_;
  std::map<FilePtr, std::shared_ptr<const Pixels>> decoded_;  // Null for a damaged one.
  std::set<std::string> missing_;
};

}  // namespace arcsmith
