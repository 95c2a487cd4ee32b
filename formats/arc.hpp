#pragma once

#include <string_view>

#include "file.hpp"
#include "input_limits.hpp"

namespace arcsmith {

// Reads the three formats made of objects: archetypes, artifacts and maps. Single lines are read as
// the server reads them. Where the server would lose a whole object, we report it and read on as
// the author meant.
Parsed parse_objects(std::string_view bytes, Format format);

// Whether the file starts with a map's header.
bool looks_like_map(std::string_view bytes);

}  // namespace arcsmith
