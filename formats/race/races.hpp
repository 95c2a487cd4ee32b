#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

void add_race_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
