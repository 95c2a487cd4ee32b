#pragma once

#include "editor/ui.hpp"

namespace arcsmith {

// Opens a tool of which there is only one, such as Layers, in a tab that is kept.
void open_page(Ui& ui, Place::Is page);

}  // namespace arcsmith
