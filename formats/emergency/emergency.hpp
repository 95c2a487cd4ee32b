#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// Where a player goes whose map is gone. Its one block has the path as its name, and x and y as
// the keys of two lines.
Parsed parse_emergency(std::string_view bytes);
void add_emergency_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
