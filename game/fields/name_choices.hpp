#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snapshot.hpp"

namespace arcsmith {

// The names that exist of a kind, sorted. A face exists if it has an image.
std::vector<std::string> name_choices(const Snapshot& tree, Kind kind);
// The names that a field may hold, sorted.
std::vector<std::string> name_choices(const Snapshot& tree, const Field& field);

// Whether the value is the field's way to say "none".
bool means_no_name(const Field& field, std::string_view value);

}  // namespace arcsmith
