#pragma once

#include "editor/actions.hpp"

namespace arcsmith {

// The answers to the banners about conflicts and recovery, for as long as those are open.
void add_safekeeping_actions(Ui* ui, std::vector<Action>& actions);

}  // namespace arcsmith
