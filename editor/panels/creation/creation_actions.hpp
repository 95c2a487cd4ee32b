#pragma once

#include "editor/ui.hpp"

namespace arcsmith {

// Leads to a new archetype, list, animation or artifact.
void begin_creation(Ui& ui, Kind kind);

}  // namespace arcsmith
