#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"
#include "editor/safekeeping/disk_thread.hpp"
#include "editor/safekeeping/disk_work.hpp"
#include "workspace/conflicts.hpp"

namespace arcsmith {

// Keeps the workspace and the disk in step: it saves, follows outside changes, keeps the recovery
// file and recovers from older ones. What a panel asks for takes effect after the frame.
class Safekeeping {
 public:
  Safekeeping(Ui& ui, Workspace& workspace);
  // Removes the recovery file, as the author has saved or discarded by then, unless a fault ends
  // the editor.
  ~Safekeeping();

  void end_frame();
  // Looks for outside changes without waiting for the next second.
  void scan_soon();
  // Call once the maps have joined the workspace. Until then their folders are not scanned.
  void watch_maps(std::shared_ptr<Scanner::Maps> maps);

  void request_save(bool may_review);
  bool is_saving() const { return is_saving_; }
  // Why the last request to save was not carried out, or null. A second request overrules it.
  const SaveReview* review() const;

  const Conflicts& conflicts() const { return conflicts_; }
  // A save that waited for this goes on once no conflict is left.
  void settle_conflicts(std::vector<Origin> origins, Conflicts::Keep keep);

  // These act on the first offer, and remove it at once.
  void accept_offer();
  void discard_offer();

  // For the banners, which remove what the author dismisses.
  std::vector<SaveOutcome::Failure> failures;  // Of the last save, but for conflicts.
  std::vector<RecoveryOffer> offers;
  std::vector<std::string> troubles;
  bool shows_conflicts = true;
  bool wants_review = false;  // The workbench answers by showing Changes.

 private:
  using Reply = DiskThread::Reply;

  // On the disk thread.
  Reply run_routine(bool must_scan);
  Reply save_unless_outdated(const DiskWork::Edits& now, int known_finds);

  void look_for_offers();
  bool awaits_first_check();
  void begin_save(bool may_review);
  void finish_save(SaveOutcome outcome);
  void take_in(const Scanner::Found& found);
  void restore(const Recovery& plan, const std::shared_ptr<RecoveryFile>& orphan);
  DiskWork::Edits edits() const;
  void note_edits();
  Reply reply_with_trouble(const Error& error);

  Ui& ui_;
  Workspace& workspace_;
  Conflicts conflicts_;
  std::vector<std::function<void()>> after_frame_;
  SnapshotPtr noted_;                // As the disk thread was last told.
  SnapshotPtr drawn_;                // With which this frame began, and which the live check has.
  SnapshotPtr waiting_to_be_saved_;  // For conflicts to be settled.
  std::optional<SaveReview> review_;
  bool is_saving_ = false;
  bool save_awaits_check_ = false;
  std::atomic<float> fraction_saved_ = 0;
  int finds_taken_in_ = 0;

  DiskWork work_;
  int finds_reported_ = 0;             // Of the disk thread. Some may be on their way to `take_in`.
  std::string trouble_with_recovery_;  // Of the disk thread, which reports each only once.
  DiskThread thread_;                  // Last, so that it ends first.
};

}  // namespace arcsmith
