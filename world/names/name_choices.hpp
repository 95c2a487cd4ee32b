#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The names that exist of a kind, sorted. A face exists if it has an image.
std::vector<std::string> name_choices(const Snapshot& tree, Kind kind);
// What players and the `skill` of an object call the skills, sorted.
std::vector<std::string> skill_names(const Snapshot& tree);
// The names that a field may hold, sorted.
std::vector<std::string> name_choices(const Snapshot& tree, const Field& field);

}  // namespace arcsmith
