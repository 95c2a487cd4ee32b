#pragma once

#include <memory>

#include "editor/context/ui.hpp"

namespace arcsmith {

// Every use of the open record, at the foot of the right pane.
class UsedBy {
 public:
  UsedBy();
  UsedBy(const UsedBy&) = delete;
  UsedBy& operator=(const UsedBy&) = delete;
  ~UsedBy();

  // Its share of the pane's height. It does not depend on what is found.
  float height(const Ui& ui, float room) const;
  void draw(Ui& ui, const Place& place);

 private:
  struct Search;

  void draw_heading();
  void draw_uses(Ui& ui, const Place& place);

  std::unique_ptr<Search> search_;
  bool is_tall_ = false;
  bool wants_keyboard_ = false;
};

}  // namespace arcsmith
