#pragma once

#include <string>
#include <vector>

#include "editor/safekeeping/safekeeping.hpp"
#include "editor/widgets/diff_list.hpp"
#include "editor/widgets/diff_view.hpp"
#include "edits/migrate/movement.hpp"

namespace arcsmith {

struct RecoveryOffer;

// The work that an interrupted arcsmith has left: a banner, and the diff under it.
class OfferNotice {
 public:
  enum class Answer : uint8_t { none, accept, discard, later };

  // `tree` has the folders of the offer's plan. `accept` is the label of that answer.
  Answer draw(const RecoveryOffer& offer, const SnapshotPtr& tree, Sprites& sprites,
              const std::string& accept);

 private:
  DiffList diffs_;
  int shown_ = 0;  // The orphan's number.
  bool asks_again_ = false;
};

// Shows the first sentence, and removes it when it is dismissed.
void draw_troubles(std::vector<std::string>& troubles);

// Both versions of a file that the author and another program have changed, and the choice.
class ConflictNotice {
 public:
  void draw(Ui& ui, Safekeeping& safekeeping);

 private:
  void draw_versions(Ui& ui) const;

  FileDelta mine_to_theirs_;
  std::vector<DiffRow> rows_;
  bool can_merge_ = false;
};

// The banners above the open tab: work to recover, a save that failed, a conflict, an edit that was
// refused, legacy flags.
class Notices {
 public:
  void draw(Ui& ui, ShellState& shell, Safekeeping& safekeeping);

  bool is_migration_dismissed = false;  // It is kept with the layout of these folders.

 private:
  struct Legacy {
    LegacyCensus on_disk;
    LegacyCensus now;
  };

  void count_legacy(Ui& ui, const ShellState& shell);
  void draw_migration_offer(Ui& ui, const ShellState& shell);

  OfferNotice offer_;
  ConflictNotice conflict_;
  bool offers_migration_ = true;  // Until the author has dealt with it in this run.
  Legacy legacy_;
  Job<Legacy> counting_;
};

// Why the last save waits for a second look, if it does.
void draw_save_review(Ui& ui, Safekeeping& safekeeping);

}  // namespace arcsmith
