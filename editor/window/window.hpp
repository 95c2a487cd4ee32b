#pragma once

#include "base/result.hpp"
#include "editor/context/folder_stack.hpp"

namespace arcsmith {

// Runs the editor in a window until it quits. It fails if no window can be opened.
Result<> run_in_window(const WantedFolders& wanted);

}  // namespace arcsmith
