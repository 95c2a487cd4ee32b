#pragma once

#include <string>
#include <vector>

#include "editor/ui.hpp"

namespace arcsmith {

// Opens these archetypes in one form, where values that differ read "mixed". Its place is that of
// an archetype with no origin, and has their names in its argument, one a line.
void open_selection(Ui& ui, const std::vector<std::string>& archetypes);

}  // namespace arcsmith
