#pragma once

#include "editor/panels/inspector/inspector.hpp"

namespace arcsmith {

// The form of the several archetypes that a place names; see edit_rows_together.
class SelectionView {
 public:
  void draw(Ui& ui, const Place& place);
  // Each of them, with the value that "mixed" hides.
  void draw_side(Ui& ui, const Place& place) const;

 private:
  Inspector inspector_;
};

}  // namespace arcsmith
