#include "editor/safekeeping/disk_work.hpp"

#include <algorithm>
#include <exception>
#include <set>

#include "base/text.hpp"
#include "checks/check_tree.hpp"
#include "report/recovery_report.hpp"

namespace arcsmith {
namespace {

std::vector<Diagnostic> only_errors_of(const std::vector<Diagnostic>& problems) {
  std::vector<Diagnostic> errors;
  std::ranges::copy_if(problems, std::back_inserter(errors),
                       [](const Diagnostic& each) { return each.severity == Severity::error; });
  return errors;
}

}  // namespace

RecoveryOffers find_recovery_offers(const Platform& platform, const Snapshot* tree) {
  Orphans orphans = find_orphans(platform.disk, platform.state_folder);
  RecoveryOffers found{{}, std::move(orphans.troubles)};
  for (Orphan& orphan : orphans.found) {
    if (tree != nullptr && !concerns(platform.disk, orphan.work, *tree)) continue;
    const SnapshotPtr own = folders_of(orphan.work);
    Result<Recovery> plan = plan_recovery(platform.disk, orphan.work, tree ? *tree : *own);
    if (plan && plan->files.empty() && discard_orphan(platform.disk, orphan)) continue;
    found.offers.push_back({std::move(orphan), std::move(plan)});
  }
  return found;
}

std::string discard_offered(Disk& disk, const Orphan& orphan) {
  const Result<std::string> kept = discard_orphan(disk, orphan);
  if (!kept) return capitalised(kept.error().message) + ".";
  return kept->empty() ? "" : "The work is discarded. " + kept_orphan_note(orphan, *kept);
}

Scanner::Found DiskWork::scan() {
  const auto start = std::chrono::steady_clock::now();
  Scanner::Found found = scanner_->scan();
  const auto end = std::chrono::steady_clock::now();
  // One change is often followed by more.
  rested_ = found.empty() ? end + std::min<std::chrono::nanoseconds>(4 * (end - start),
                                                                     std::chrono::seconds(3))
                          : end;
  return found;
}

void DiskWork::note_half_a_save(const std::vector<FilePtr>& written, FileDeltas whole_save) {
  whole_save_ = std::move(whole_save);
  if (!half_saved_) half_saved_.emplace();
  half_saved_->insert(half_saved_->end(), written.begin(), written.end());
}

// With these files in the recovery file, whoever finds it can tell that the save is half done.
FileDeltas DiskWork::with_half_saved(const Snapshot& tree, FileDeltas unsaved) const {
  if (!half_saved_) return unsaved;
  for (const FilePtr& written : *half_saved_) {
    const auto place =
        std::ranges::lower_bound(unsaved, written->origin(), loads_before, &FileDelta::origin);
    const bool is_listed = place != unsaved.end() && place->origin() == written->origin();
    if (!is_listed && !FileDelta{written, tree.file(written->origin())}.differs())
      unsaved.insert(place, {written, written});
  }
  return unsaved;
}

Result<> DiskWork::keep_edits() {
  if (!edits_to_keep_) return {};
  const auto& [tree, unsaved, label, disputed] = *edits_to_keep_;
  Result<> kept = retire_if_given_up(recovery_, whole_save_, *tree);
  if (!kept) return kept;
  if (unsaved.empty()) {
    kept = recovery_.remove();
    half_saved_.reset();
    whole_save_.clear();
  } else {
    const Result<UnsavedWork> work =
        work_to_keep(disk_, *tree, with_half_saved(*tree, unsaved), label, disputed);
    kept = work ? recovery_.write(*work) : work.error();
  }
  if (kept) edits_to_keep_.reset();
  return kept;
}

void DiskWork::drop_edits() {
  edits_to_keep_.reset();
  if (!half_saved_) (void)recovery_.remove();  // If it stays, it is offered the next time.
}

SaveOutcome DiskWork::save(const Edits& edits, const std::function<void(float)>& on_progress) {
  // Save even if the recovery file cannot be written, as the edits are then in more danger.
  note_edits(edits);
  (void)keep_edits();
  SaveOutcome outcome = save_files(disk_, *edits.tree, edits.unsaved,
                                   {.on_progress = on_progress, .has_locks = true});
  note_on_disk(outcome.written);
  if (outcome.failures.empty()) {
    note_edits({edits.tree});
    (void)keep_edits();
  } else if (outcome.touched_the_tree) {
    std::vector<FilePtr> written;
    for (const FileDelta& file : outcome.written) {
      if (file.after) written.push_back(file.after);
    }
    note_half_a_save(written, edits.unsaved);
  }
  return outcome;
}

SaveReviewer::SaveReviewer(const Workspace& workspace, LiveCheck& problems, bool is_checked)
    : saved_(workspace.saved()),
      current_(workspace.current()),
      unsaved_(workspace.unsaved()),
      checker_(problems.checker()),
      headers_(problems.headers()),
      as_opened_(problems.baseline()) {
  if (is_checked && problems.is_current()) errors_ = only_errors_of(problems.all());
}

std::vector<Diagnostic> SaveReviewer::errors_of(const Snapshot& tree) const {
  const ImageHeaders none;
  return only_errors_of(Checker(checker_).check(tree, headers_ ? *headers_ : none));
}

std::vector<Diagnostic> SaveReviewer::new_errors() const {
  try {
    std::vector<Diagnostic> errors = errors_ ? *errors_ : errors_of(*current_);
    // Mostly this leaves none, and saves a second check.
    if (as_opened_ && !errors.empty()) errors = as_opened_->new_among(*current_, errors);
    if (errors.empty()) return errors;
    return Baseline(*saved_, errors_of(*saved_)).new_among(*current_, errors);
  } catch (const std::exception&) {
    return {};  // The live check reports a fault in a rule, which must not stop a save.
  }
}

SaveReview SaveReviewer::run() const {
  SaveReview review{current_, new_errors()};
  std::set<std::string_view> created;
  for (const FileDelta& delta : unsaved_) {
    if (!delta.before) created.insert(delta.after->bytes());
  }
  for (const FileDelta& delta : unsaved_) {
    if (!delta.after && !created.contains(delta.before->bytes()))
      review.deleted.push_back(delta.origin());
  }
  return review;
}

}  // namespace arcsmith
