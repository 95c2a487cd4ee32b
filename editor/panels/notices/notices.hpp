#pragma once

#include "editor/panels/notices/conflict_notice.hpp"
#include "editor/panels/notices/offer_notice.hpp"
#include "editor/ui.hpp"

namespace arcsmith {

// The banners above the open tab: work to recover, a save that failed, a conflict, an edit that was
// refused, legacy flags.
class Notices {
 public:
  void draw(Ui& ui);

 private:
  void draw_migration_offer(Ui& ui);

  OfferNotice offer_;
  ConflictNotice conflict_;
  Derived<int64_t> legacy_on_disk_;
  Derived<int64_t> legacy_now_;
  bool offers_migration_ = true;
};

}  // namespace arcsmith
