#pragma once

#include "editor/context/ui.hpp"

namespace arcsmith {

// The undo steps, the latest first. A click goes back or forward to one.
void draw_history(Ui& ui);

}  // namespace arcsmith
