#pragma once

#include "ui.hpp"

namespace arcsmith {

// Every use of the open record, at the foot of the right pane.
class UsedBy {
 public:
  void draw(Ui&, const Place&) {}
};

}  // namespace arcsmith
