#pragma once

#include <string>

#include "editor/context/ui.hpp"
#include "edits/layers/layer_survey.hpp"

namespace arcsmith {

// A row for each folder, the winning one first, with the controls that change the stack.
// `selected` is a folder's root.
void draw_stack_list(Ui& ui, const LayerSurvey& survey, std::string& selected);

}  // namespace arcsmith
