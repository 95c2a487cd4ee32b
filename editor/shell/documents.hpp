#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/context/place.hpp"
#include "editor/context/view.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

// The places that were looked at, for Back and Forward.
class Trail {
 public:
  // Call in each frame with the active tab. A tab that is reused for another place gets a new id.
  void note(int tab, const Place& place);
  bool can_go(int direction) const;
  // -1 is back and 1 forward. The caller opens the place, which then is no new step.
  const Place& go(int direction);

 private:
  std::vector<Place> places_;
  size_t at_ = 0;
  std::optional<int> tab_;  // That shows the place at `at_`; nothing on the way to it.
};

// The tabs in the centre. A click reuses the one tab that is not kept; an edit or a double click
// keeps it.
class Documents {
 public:
  explicit Documents(ShellState& shell) : shell_(shell) {}

  // Opens and closes what was asked for in the last frame.
  void follow_openings(Ui& ui);
  void draw_tabs(Ui& ui);
  // True if the palette is asked for.
  bool draw_active(Ui& ui);
  bool has_side() const { return !tabs_.empty() && tabs_[active_].view->has_side(); }
  bool has_wide_side() const { return !tabs_.empty() && tabs_[active_].view->has_wide_side(); }
  void draw_side(Ui& ui);
  void close_active() { closing_ = active_; }
  size_t count() const { return tabs_.size(); }
  // A `direction` is -1 or 1.
  void show_neighbour(Ui& ui, int direction) const;
  bool can_retrace(int direction) const { return trail_.can_go(direction); }
  void retrace(Ui& ui, int direction) { ui.open(trail_.go(direction)); }

  Json state(const Snapshot& tree) const;
  void restore(const Snapshot& tree, const Json& state);

 private:
  struct Tab {
    int id = 0;
    Place place;
    bool kept = false;
    std::unique_ptr<View> view;
  };

  void open(Opening opening);
  void follow_copies(const SnapshotPtr& tree);
  void close(size_t index);
  void draw_tab(Ui& ui, size_t index, float width);
  void draw_tab_menu(Ui& ui);

  ShellState& shell_;
  std::vector<Tab> tabs_;
  Trail trail_;
  std::map<std::string_view, std::unique_ptr<View>> closed_;  // Those that outlive their tab.
  SnapshotPtr followed_;
  size_t active_ = 0;
  std::optional<size_t> closing_;
  int last_id_ = 0;
};

}  // namespace arcsmith
