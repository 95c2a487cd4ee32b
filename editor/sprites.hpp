#pragma once

#include <map>
#include <string>
#include <string_view>

#include "platform.hpp"
#include "snapshot.hpp"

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

  std::string face_set = "base";

 private:
  const Result<Texture>& of_image(const Snapshot& tree, const File& image);

  const Platform& platform_;
  std::map<FilePtr, Result<Texture>> loaded_;
};

}  // namespace arcsmith
