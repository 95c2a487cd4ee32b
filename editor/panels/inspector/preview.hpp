#pragma once

#include "editor/panels/inspector/parts_panel.hpp"
#include "editor/widgets/playback.hpp"

namespace arcsmith {

// An object as the game draws it, with its animation playing; or its tiles, to edit them.
class Preview {
 public:
  // It returns the part that was clicked or added.
  Record draw(Ui& ui, Record head, Record selected);

 private:
  Record draw_stage(Ui& ui, const Appearance& look, Record selected);

  Derived<Appearance, Record> look_;
  Playback playback_;
  PartsPanel parts_;
  std::optional<bool> shows_parts_;  // Until the author says, it does if there are some.
  std::string trouble_;
};

}  // namespace arcsmith
