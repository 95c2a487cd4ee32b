#pragma once

#include <optional>

#include "editor/shared/creation/picture_picker.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/playback.hpp"
#include "edits/pictures/edit_animation.hpp"

namespace arcsmith {

// The frames of an animation by facing, with the tools that edit them.
class AnimationGrid {
 public:
  // A frame that is chosen stops `playback` there.
  void draw(Ui& ui, Record animation, bool turnable, Playback& playback);
  // The animation's own grid, or the one that other facings would give.
  FrameGrid shown(Record animation, bool turnable) const;
  int selected() const { return selected_; }

 private:
  // What the drawing functions share during one UI frame.
  struct Sheet {
    Ui& ui;
    Record animation;
    FrameGrid grid;
    AnimationEdits edits;
    Playback& playback;
    bool is_editable;
  };

  int selected_column(const FrameGrid& grid) const;
  void select(const Sheet& sheet, int index);
  void duplicate_column(const Sheet& sheet);
  void delete_column(const Sheet& sheet);
  void move_column(const Sheet& sheet, int from, int to);
  void move_frame(const Sheet& sheet, int from, int to);

  // For files that are dropped on a frame or chosen for it.
  static TakePictures putting_pictures(const Sheet& sheet, int index);

  void draw_tools(const Sheet& sheet);
  void draw_frame_tools(const Sheet& sheet);
  void draw_facings_offer(const Sheet& sheet);
  void draw_column_heads(const Sheet& sheet);
  void draw_cell(const Sheet& sheet, int index);
  void follow_keys(const Sheet& sheet);

  int selected_ = 0;
  std::optional<int> next_selected_;  // It gets the keyboard in the next frame, after the edit.
  bool picks_face_ = false;           // Asked for by a key or a double click.
  std::optional<int> tried_facings_;
  bool keeps_directions_ = false;
  NamePicker picker_;
};

}  // namespace arcsmith
