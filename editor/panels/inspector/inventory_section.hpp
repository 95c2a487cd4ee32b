#pragma once

#include <optional>

#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// What an object holds, to add to, reorder and remove from.
class InventorySection {
 public:
  // It returns the item that was clicked.
  Record draw(Ui& ui, Record holder, NamePicker& picker);

 private:
  // True if it was clicked.
  bool draw_item(Ui& ui, Record holder, int position, bool takes_focus);
  void draw_item_buttons(Ui& ui, Record holder, int position);
  void move(Ui& ui, Record holder, int from, int to);

  std::optional<int> moved_to_;  // The keyboard follows an item there, once the edit is made.
};

// At the top of an item's form: the archetype that it is a copy of.
void draw_item_archetype(Ui& ui, Record item, NamePicker& picker);

}  // namespace arcsmith
