#pragma once

#include <string_view>
#include <vector>

#include "file.hpp"

namespace arcsmith {

struct ArchetypeMention {
  std::string_view key;  // Of its line in a recipe; empty in "races".
  Span name;
  Span heading;           // The name of its race, or the title of its recipe.
  std::string_view made;  // The "arch" of its recipe.
};

// Where "formulae" and "races" name an archetype. Nothing for any other file.
std::vector<ArchetypeMention> archetype_mentions(const File& file);

}  // namespace arcsmith
