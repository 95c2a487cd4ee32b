#pragma once

#include "editor/safekeeping/disk_notices.hpp"
#include "editor/safekeeping/safekeeping.hpp"
#include "edits/migrate/movement.hpp"

namespace arcsmith {

// The banners above the open tab: work to recover, a save that failed, a conflict, an edit that was
// refused, legacy flags.
class Notices {
 public:
  void draw(Ui& ui, Safekeeping& safekeeping);

 private:
  struct Legacy {
    LegacyCensus on_disk;
    LegacyCensus now;
  };

  void count_legacy(Ui& ui);
  void draw_migration_offer(Ui& ui);

  OfferNotice offer_;
  ConflictNotice conflict_;
  Legacy legacy_;
  Job<Legacy> counting_;
  bool offers_migration_ = true;
};

// Why the last save waits for a second look, if it does.
void draw_save_review(Ui& ui, Safekeeping& safekeeping);

}  // namespace arcsmith
