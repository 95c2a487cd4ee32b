#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "editor/context/platform.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The images of the content, decoded when they are first drawn.
class Sprites {
 public:
  explicit Sprites(const Platform& platform) : platform_(platform) {}
  Sprites(const Sprites&) = delete;
  Sprites& operator=(const Sprites&) = delete;
  ~Sprites();

  // The face in the chosen set or one that stands in for it. The error names the file and the
  // cause.
  Result<Texture> of_face(const Snapshot& tree, std::string_view face);

  // An image that has its bytes need not be in the snapshot.
  Result<Texture> of_image(const Snapshot& tree, const File& image);
  // A picture that the editor has made. It outlasts the frame in which its last holder lets go.
  std::shared_ptr<const Texture> adopt(const Pixels& pixels);
  // Call between frames.
  void release_abandoned();

  std::string face_set = "base";

 private:
  struct Loaded {
    Result<Texture> texture;
    int last_frame = 0;  // In which it was asked for.
  };

  void release_outdated(const Snapshot& tree);

  const Platform& platform_;
  std::map<FilePtr, Loaded> loaded_;
  std::vector<std::shared_ptr<const Texture>> adopted_;
  const Snapshot* swept_for_ = nullptr;  // Only compared.
};

}  // namespace arcsmith
