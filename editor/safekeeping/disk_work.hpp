#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checks/live_check.hpp"
#include "editor/context/platform.hpp"
#include "workspace/recovery/recovery.hpp"
#include "workspace/save.hpp"
#include "workspace/scanner.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {

// Work that an interrupted arcsmith has left, and what recovering it would do.
struct RecoveryOffer {
  Orphan orphan;
  Result<Recovery> plan;
};

struct RecoveryOffers {
  std::vector<RecoveryOffer> offers;
  std::vector<std::string> troubles;
};

// The offers that concern the tree, or all if it is null. Work that is on disk already is cleared
// away.
RecoveryOffers find_recovery_offers(const Platform& platform, const Snapshot* tree);
// Returns what to tell the author about the discarded work, if anything.
std::string discard_offered(Disk& disk, const Orphan& orphan);

// All that the editor does to the disk while folders are open. Only the disk thread touches it.
class DiskWork {
 public:
  struct Edits {
    SnapshotPtr tree;
    FileDeltas unsaved;
    std::string label;
    std::vector<Origin> disputed;
  };

  explicit DiskWork(const Platform& platform)
      : disk_(platform.disk), recovery_(platform.disk, platform.state_folder) {}

  void watch(SnapshotPtr loaded) {
    scanner_.emplace(disk_, std::move(loaded), Scanner::MapsAre::to_come);
  }
  void watch_maps(Scanner::Maps maps) { scanner_->add_maps(std::move(maps)); }
  Scanner::Found scan();
  // False for a while after a slow scan, so that a huge tree does not keep a core busy.
  bool is_rested() const { return std::chrono::steady_clock::now() >= rested_; }
  void note_on_disk(const FileDeltas& deltas) { scanner_->note_on_disk(deltas); }

  void note_edits(Edits edits) { edits_to_keep_ = std::move(edits); }
  // Brings the recovery file up to date with the last edits. After an error, the next call tries
  // again.
  Result<> keep_edits();
  // Keeps the edits of a save that has failed halfway, so that it can still be finished.
  void drop_edits();
  void note_half_a_save(const std::vector<FilePtr>& written, FileDeltas whole_save);

  // The caller holds the locks of the folders.
  SaveOutcome save(const Edits& edits, const std::function<void(float)>& on_progress);

 private:
  FileDeltas with_half_saved(const Snapshot& tree, FileDeltas unsaved) const;

  Disk& disk_;
  std::optional<Scanner> scanner_;
  std::chrono::steady_clock::time_point rested_;
  RecoveryFile recovery_;
  std::optional<Edits> edits_to_keep_;
  // What a save that has stopped halfway did write. It lasts until nothing is unsaved.
  std::optional<std::vector<FilePtr>> half_saved_;
  FileDeltas whole_save_;  // All that it was to write.
};

// Why the author should look at the edits before they are saved.
struct SaveReview {
  SnapshotPtr tree;  // As it was to be saved.
  std::vector<Diagnostic> new_errors;
  std::vector<Origin> deleted;  // A file that is only moved is not among them.

  bool is_needed() const { return !new_errors.empty() || !deleted.empty(); }
};

// Takes what it needs on the UI thread, and can then be run on any.
class SaveReviewer {
 public:
  // `is_checked` tells whether `problems` has been given the current snapshot.
  SaveReviewer(const Workspace& workspace, LiveCheck& problems, bool is_checked);

  SaveReview run() const;

 private:
  std::vector<Diagnostic> new_errors() const;
  std::vector<Diagnostic> errors_of(const Snapshot& tree) const;

  SnapshotPtr saved_;
  SnapshotPtr current_;
  FileDeltas unsaved_;
  Checker checker_;
  std::shared_ptr<const ImageHeaders> headers_;
  std::shared_ptr<const Baseline> as_opened_;
  std::optional<std::vector<Diagnostic>> errors_;  // If the live check has them already.
};

}  // namespace arcsmith
