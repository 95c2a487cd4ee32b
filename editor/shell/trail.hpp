#pragma once

#include <optional>
#include <vector>

#include "editor/context/place.hpp"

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

}  // namespace arcsmith
