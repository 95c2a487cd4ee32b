#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcsmith {

struct Archive {
  struct Member {
    std::string path;
    std::string_view bytes;
    std::string_view fault;  // Why the server would skip it. Empty if it reads it.
  };
  std::vector<Member> members;
  std::string damage;  // Why reading stopped early, if it did.
};

// The regular files of an uncompressed tar, the only kind that the server reads.
Archive read_tar(std::string_view bytes);

// The images in a "crossfire.N" file of an installed game, under the names they have in a tree.
Archive read_image_bundle(std::string_view bytes, std::string_view face_set);

}  // namespace arcsmith
