#pragma once

#include <memory>

#include "editor/context/ui.hpp"

namespace arcsmith {

// What is inside one tab.
class View {
 public:
  virtual ~View() = default;

  // A view brings `place` up to date as its record is renamed, and clears `place.line` once it is
  // shown. If it changes `place.is`, the tab gets a view of that panel.
  virtual void draw(Ui& ui, Place& place) = 0;
  virtual bool has_side() const { return false; }
  // Whether the side pane holds a form, and so needs more room.
  virtual bool has_wide_side() const { return false; }
  // The pane on the right.
  virtual void draw_side(Ui&, const Place&) {}
};

}  // namespace arcsmith
