#pragma once

#include <string>
#include <vector>

#include "edits/create/new_archetype.hpp"

namespace arcsmith {

// The names of the faces that the plan's pictures become, if they fill their grid, have one size
// and take no name that has an image.
Result<std::vector<std::string>> faces_for_pictures(const Snapshot& tree, const NewArchetype& plan);

// Adds the .face file, the images and their licence. Each face takes its properties from the one at
// its place in `model_faces`, or else from the first of those.
Result<> add_picture_files(Change& change, const Snapshot& tree, const NewArchetype& plan,
                           const std::vector<std::string>& faces,
                           const std::vector<std::string>& model_faces, bool with_animation);

// Adds a file to the plan's folder, unless there is one of that name.
Result<> add_new_file(Change& change, const Snapshot& tree, const NewArchetype& plan,
                      std::string_view file_name, Format format, std::string bytes);

}  // namespace arcsmith
