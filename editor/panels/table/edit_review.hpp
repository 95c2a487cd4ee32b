#pragma once

#include <string>
#include <vector>

#include "editor/context/ui.hpp"
#include "edits/fields/bulk_edit.hpp"

namespace arcsmith {

// Shows what the edit would do, asks about values that do not fit and about placed copies, and
// submits it if the author agrees. The cells are of the present snapshot.
void review_edit(Ui& ui, std::vector<CellEdit> cells, std::string label);

// Shows what all unsaved edits do to fights and loot.
void show_effects_of_edits(Ui& ui);

}  // namespace arcsmith
