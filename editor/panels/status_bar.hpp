#pragma once

#include <vector>

#include "ui.hpp"

namespace arcsmith {

// True if the count of problems was clicked.
bool draw_status_bar(Ui& ui, const std::vector<Diagnostic>& problems);

}  // namespace arcsmith
