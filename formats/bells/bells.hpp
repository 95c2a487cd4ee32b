#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A block for each "region" line. The key of each other line is gods with commas between them.
Parsed parse_bells(std::string_view bytes);
void add_bell_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
