#pragma once

#include "editor/context/ui.hpp"
#include "formats/splices/trs_edit.hpp"

namespace arcsmith {

// Asks for the name of the list that those entries are to become.
void ask_to_extract(Ui& ui, const File& file, EntryRun run);

}  // namespace arcsmith
