#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"
#include "workspace/outside_files.hpp"
#include "world/pictures/face_facts.hpp"

// Edits of what the content says about one face.
namespace arcsmith {

// An empty value removes the line. A face without a block gets one, in the .face file that is
// named like its image.
Result<Change> set_face_property(const Snapshot& tree, std::string_view face, std::string_view key,
                                 std::string_view value);
// A block that gives `face` the properties of `model`, but for smoothing. Empty if there are none.
std::string face_block_like(const Snapshot& tree, std::string_view face, std::string_view model);

// Where a new image goes, in that folder of the top layer.
Result<Origin> origin_for_image(const Snapshot& tree, std::string_view folder,
                                std::string_view face, std::string_view set);
// Replaces the face's own image in a set, whose bytes `read` gives, or adds one beside the others.
Result<Change> set_face_image(const Snapshot& tree, std::string_view face, std::string_view set,
                              const std::string& png, const ReadImage& read);

}  // namespace arcsmith
