#pragma once

#include "name_picker.hpp"

namespace arcsmith {

// What the object holds, to add to and remove from. It returns the item that was clicked.
Record draw_inventory_section(Ui& ui, Record holder, NamePicker& picker);

// At the top of an item's form: the archetype that it is a copy of.
void draw_item_archetype(Ui& ui, Record item, NamePicker& picker);

}  // namespace arcsmith
