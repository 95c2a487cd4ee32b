#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A block for each "RACE" line. Each of its lines has no key, and a monster as its value.
Parsed parse_races(std::string_view bytes);
void add_race_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
