#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A script of the animator has any name, and starts with "[Config]".
bool looks_like_animator(std::string_view start);
// A block for each "[SECTION]", whose name is what stands in the brackets.
Parsed parse_animator(std::string_view bytes);
void add_animator_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
