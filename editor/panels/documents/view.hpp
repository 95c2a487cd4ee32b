#pragma once

#include <memory>

#include "editor/ui.hpp"

namespace arcsmith {

class Editor;

// What is inside one tab.
class View {
 public:
  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  // A view brings `place` up to date as its record is renamed, and clears `place.line` once it is
  // shown.
  virtual void draw(Ui& ui, Place& place) = 0;
  virtual bool has_side() const { return false; }
  // The pane on the right.
  virtual void draw_side(Ui&, const Place&) {}
};

std::unique_ptr<View> make_view(Editor& editor, const Place& place);
const char* icon_of(const Place& place);

}  // namespace arcsmith
