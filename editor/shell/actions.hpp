#pragma once

#include <vector>

#include "editor/context/requests.hpp"

namespace arcsmith {

class Editor;

// As they are in this frame.
std::vector<Action> actions_of(Editor& editor);
// True if one was pressed.
bool run_shortcuts(Editor& editor);

}  // namespace arcsmith
