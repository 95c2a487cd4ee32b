#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"
#include "workspace/outside_files.hpp"

namespace arcsmith {

// What becomes of a face's images.
struct ImageFate {
  std::optional<std::string> face;    // Their new name. With none they are deleted.
  std::optional<std::string> folder;  // If it is another.
  bool keeps_old = false;
};

// Licence files go along. One that also covers other images is copied.
Result<> carry_images(const Snapshot& tree, std::string_view face, const ImageFate& fate,
                      const ReadImage& read, Change& change);

// Makes the file anew at `to`, if that is given, and removes the old one unless told to keep it.
Result<> carry_file(const Snapshot& tree, const File& file, const std::optional<Origin>& to,
                    bool keeps_old, const ReadImage& read, Change& change);

// Refuses a file in a locked folder or an archive, for edits that cannot go to a copy.
Result<> check_unlocked(const Snapshot& tree, const File& file);

}  // namespace arcsmith
