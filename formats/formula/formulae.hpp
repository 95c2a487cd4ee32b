#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

Parsed parse_formulae(std::string_view bytes);
void add_formula_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
