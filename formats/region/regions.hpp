#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

Parsed parse_regions(std::string_view bytes);
void add_region_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
