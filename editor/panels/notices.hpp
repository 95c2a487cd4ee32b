#pragma once

#include "diff_view.hpp"
#include "ui.hpp"

namespace arcsmith {

// The banners above the open tab: a save that failed, an edit that was refused, legacy flags.
class Notices {
 public:
  void draw(Ui& ui);

 private:
  struct OutsideChange {
    FileDelta files;
    std::vector<DiffRow> rows;
  };

  void draw_outside_change(Ui& ui, const Origin& origin);

  Derived<OutsideChange, Origin> outside_change_;
  Derived<int64_t> legacy_on_disk_;
  Derived<int64_t> legacy_now_;
  bool offers_migration_ = true;
};

}  // namespace arcsmith
