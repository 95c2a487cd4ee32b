#pragma once

#include "editor/panels/treasure/treasure_rows.hpp"
#include "edits/lists/move_entries.hpp"

namespace arcsmith {

// Where a drop on the last item, the row's name, would go. While a record or `own_payload` is
// dragged over it, that is drawn. Its middle means below, or above if the dragged entry `rises`.
EntrySlot::Is entry_slot_under_mouse(const TreasureRow& row, bool rises, const char* own_payload);

}  // namespace arcsmith
