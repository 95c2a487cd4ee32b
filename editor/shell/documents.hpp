#pragma once

#include <array>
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
  // The active tab, and the one beside it. True if the palette is asked for.
  bool draw_views(Ui& ui, float height);
  bool has_side() const { return !tabs_.empty() && tabs_[active_].view->has_side(); }
  // These go by all tabs in view, so that nothing moves when the other one becomes active.
  bool needs_side_pane() const;
  bool has_wide_side() const;
  bool is_split() const { return pair_[0] != 0; }
  // Puts the active tab beside its neighbour, or leaves it alone in view.
  void toggle_split();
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
  void draw_view(Ui& ui, Tab& tab, ImVec2 size);
  bool is_paired(const Tab& tab) const { return tab.id == pair_[0] || tab.id == pair_[1]; }
  bool is_in_view(const Tab& tab) const { return &tab == &tabs_[active_] || is_paired(tab); }
  void bring_active_into_pair(int was_active);

  ShellState& shell_;
  std::vector<Tab> tabs_;
  Trail trail_;
  std::map<std::string_view, std::unique_ptr<View>> closed_;  // Those that outlive their tab.
  SnapshotPtr followed_;
  size_t active_ = 0;
  std::array<int, 2> pair_{};  // The ids of the tabs that stand side by side. One is active.
  float left_share_ = 0.5F;
  int followed_tab_ = 0;
  std::string followed_refusal_;
  std::optional<size_t> closing_;
  int last_id_ = 0;
};

}  // namespace arcsmith
