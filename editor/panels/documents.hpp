#pragma once

#include <memory>
#include <vector>

#include "view.hpp"

namespace arcsmith {

// The tabs in the centre. A click reuses the one tab that is not kept; an edit or a double click
// keeps it.
class Documents {
 public:
  // Opens and closes what was asked for in the last frame.
  void follow_openings(Ui& ui);
  void draw_tabs(Ui& ui);
  void draw_active(Ui& ui);
  bool has_side() const { return !tabs_.empty() && tabs_[active_].view->has_side(); }
  void draw_side(Ui& ui);
  void close_active() { closing_ = active_; }

 private:
  struct Tab {
    int id = 0;
    Place place;
    bool kept = false;
    std::unique_ptr<View> view;
  };

  void open(Ui::Opening opening);
  void draw_tab(Ui& ui, size_t index, float width);

  std::vector<Tab> tabs_;
  size_t active_ = 0;
  std::optional<size_t> closing_;
  int last_id_ = 0;
};

}  // namespace arcsmith
