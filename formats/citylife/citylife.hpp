#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// The people who walk about in towns: a block for each "map" line.
Parsed parse_citylife(std::string_view bytes);
void add_citylife_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
