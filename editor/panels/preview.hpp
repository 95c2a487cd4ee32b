#pragma once

#include "appearance.hpp"
#include "ui.hpp"

namespace arcsmith {

// An object as the game draws it: its parts assembled, and its animation playing.
class Preview {
 public:
  // It returns the part that was clicked.
  Record draw(Ui& ui, Record head, Record selected);

 private:
  Record draw_stage(Ui& ui, const Appearance& look, Record selected);
  void draw_controls(const Appearance& look);
  void advance(const Appearance& look);

  Derived<Appearance, Record> look_;
  int direction_ = 3;
  std::optional<bool> playing_;  // Until the author says, it plays what the game plays.
  size_t frame_ = 0;
  double next_frame_at_ = 0;
  std::string trouble_;
};

}  // namespace arcsmith
