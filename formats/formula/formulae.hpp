#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A block for each "Object" line, and one without lines for each "Remove".
Parsed parse_formulae(std::string_view bytes);
// Without the blanks that the server would take for a part of a name.
std::string unpadded_value(std::string_view key, std::string_view value);
void add_formula_references(std::string_view bytes, const Parsed& parsed, References& found);

// The formula's title or, if it has none, what it makes. Empty for a "Remove".
std::string_view name_of_formula(std::string_view bytes, const Block& formula);

struct Ingredient {
  std::string_view text;  // "2 eye"
  std::string_view name;
  int64_t count = 1;
};

// `piece` is what stands between two commas of an "ingred" line.
Ingredient ingredient_of(std::string_view piece);

}  // namespace arcsmith
