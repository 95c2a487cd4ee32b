#pragma once

#include <string>
#include <vector>

#include "editor/panels/animation/floor_choice.hpp"
#include "editor/widgets/playback.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {

// Plays an animation as an archetype that has it would.
class AnimationPlayer {
 public:
  // Finds the archetypes that play it. Call it before the others in each frame.
  void follow(const Ui& ui, Record animation);
  bool is_turnable() const { return turnable_; }
  // `grid` may differ from the animation's own, to try out other facings.
  void draw(Ui& ui, const FrameGrid& grid);

  Playback playback;

 private:
  struct Cast {
    std::vector<Record> players;
    Record chosen;
    Appearance look;
  };

  void draw_stages(Ui& ui, const Appearance& look, const FrameGrid& grid) const;
  void draw_options(Ui& ui, const FrameGrid& grid);
  void draw_speed(Ui& ui);

  Derived<Cast, std::pair<Record, std::string>> casts_;
  const Cast* cast_ = nullptr;
  std::string player_;  // The one whose speed it has; at first, the first.
  FloorChoice floor_;
  bool turnable_ = false;
  bool shows_all_facings_ = false;
  bool shows_onion_skin_ = false;
};

}  // namespace arcsmith
