#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"
#include "edits/pictures/picture.hpp"

namespace arcsmith {

// The pictures of a new archetype, in a grid of facings and frames.
class PictureTray {
 public:
  void add(Ui& ui, const std::vector<std::string>& paths);
  void draw(Ui& ui);

  const PictureSet& pictures() const { return set_; }
  // As they were chosen, before any cutting.
  const std::vector<Picture>& sources() const { return sources_; }

 private:
  void take(std::vector<Picture> added);
  void arrange();
  void draw_tools(Ui& ui);
  void draw_sheet_fields();
  void draw_frame(Ui& ui, int index);
  void offer_choice(Ui& ui) const;

  std::vector<Picture> sources_;
  std::optional<ImageSize> frame_size_;  // If the one source is a sheet.
  PictureSet set_;
  bool is_arranged_ = false;  // By the author, so that more pictures go to the end.
  std::string trouble_;
  int selected_ = 0;
  bool focus_selected_ = false;
  std::optional<int> moving_to_;  // Where the selected frame goes after this frame is drawn.
};

}  // namespace arcsmith
