#pragma once

#include "ui.hpp"

namespace arcsmith {

// The banners above the open tab: a save that failed, an edit that was refused, legacy flags.
class Notices {
 public:
  void draw(Ui& ui);

 private:
  Derived<int64_t> legacy_objects_;
  bool offers_migration_ = true;
};

}  // namespace arcsmith
