#pragma once

#include <optional>
#include <string>

#include "editor/context/ui.hpp"
#include "editor/widgets/name_picker.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

// Which frame of an animation shows, and which way it faces.
class Playback {
 public:
  // Call once a frame. It asks for the next one when that is due.
  void advance(const Appearance& look);
  void pause_at(size_t column);
  // Play or pause, and the compass. `with_steps` adds buttons for single frames.
  void draw_controls(const Appearance& look, bool with_steps);

  // `lag` frames ago.
  std::string face_of(const Appearance::Tile& tile, size_t lag = 0) const;
  size_t column(size_t columns) const { return frame_ % columns; }

  int direction = 3;

 private:
  bool is_playing(const Appearance& look) const;
  void draw_compass();

  std::optional<bool> playing_;  // Until the author says, it plays what the game plays.
  size_t frame_ = 0;
  double next_frame_at_ = 0;
};

// An object's tiles, fitted into a box on the screen.
class Stage {
 public:
  // `tree` has the object's images, and `look` must outlive this.
  Stage(Ui& ui, const Snapshot& tree, const Appearance& look, ImVec2 min, ImVec2 max);

  // It returns why a picture is missing, or nothing.
  std::string paint(const Playback& playback, size_t lag = 0, float opacity = 1) const;
  // Repeats a face over the whole box, in line with the tiles.
  void paint_floor(std::string_view face) const;

  // Counted from the top left of the object.
  ImVec2 corner_of(int column, int row) const;
  float tile_side() const;

 private:
  Ui& ui_;
  const Snapshot& tree_;
  const Appearance& look_;
  ImVec2 min_;
  ImVec2 max_;
  ImVec2 origin_;  // Of the top left tile.
  float zoom_ = 1;
  bool one_picture_ = false;
};

// Whole device pixels to a texel and at most four logical ones, unless it is too big for that.
float zoom_to_fit(ImVec2 texels, ImVec2 room);

// A row that picks the floor on which a picture is shown.
class FloorChoice {
 public:
  void draw(Ui& ui);
  // Empty for none.
  const std::string& face() const { return floor_; }

 private:
  std::string floor_;
  NamePicker picker_;
};

}  // namespace arcsmith
