#pragma once

#include "ui.hpp"

namespace arcsmith {

// The sheet of shortcuts.
void open_keys_page(Ui& ui);

}  // namespace arcsmith
