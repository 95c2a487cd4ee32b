#pragma once

#include <string>
#include <vector>

#include "edits/pictures/picture.hpp"
#include "workspace/change.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {

// The edits of one animation, in a .face file or inline. Frames and columns count from 0, and what
// is done to a column is done in every facing.
class AnimationEdits {
 public:
  // `turnable` is as for FrameGrid.
  AnimationEdits(Record animation, bool turnable)
      : animation_(animation), grid_(grid_of(animation, turnable)) {}

  Result<Change> set_frame(int index, const std::string& face) const;
  // From `index` on, as new faces whose images go beside the animation. No image is replaced.
  Result<Change> set_pictures(const Snapshot& tree, int index,
                              const std::vector<Picture>& pictures) const;
  // Within a row the frames between make room. Across rows the two trade places.
  Result<Change> move_frame(int from, int to) const;

  // At the end.
  Result<Change> add_column(const std::string& face) const;
  Result<Change> duplicate_column(int column) const;
  Result<Change> delete_column(int column) const;
  Result<Change> move_column(int from, int to) const;

  Result<Change> set_facings(int facings, bool keep_directions) const;
  Result<Change> delete_left_over() const;

 private:
  std::string_view name() const { return animation_.file->text(animation_.animation().name); }
  Result<> check_index(int index, int count, std::string_view what) const;
  Result<Change> insert_column(std::string_view verb, int after,
                               const std::vector<std::string>& faces) const;
  Result<Change> rewrite(std::string_view verb, const std::vector<std::string>& frames) const;
  // `frames` is how many there are after the splices.
  Result<Change> finish(std::string_view verb, Splices splices, int frames) const;

  Record animation_;
  FrameGrid grid_;
};

}  // namespace arcsmith
