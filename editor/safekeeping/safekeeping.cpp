#include "editor/safekeeping/safekeeping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>

#include "base/text.hpp"
#include "editor/context/look.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/inputs.hpp"
#include "report/words/figures.hpp"
#include "workspace/folder_locks.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

Safekeeping::Safekeeping(Ui& ui, Workspace& workspace)
    : ui_(ui),
      workspace_(workspace),
      noted_(workspace.current()),
      drawn_(workspace.current()),
      work_(ui.platform()),
      thread_(ui.platform().has_disk_thread, ui.platform().wake,
              [this] { return run_routine(false); }) {
  thread_.post([this, loaded = workspace.saved()]() -> Reply {
    work_.watch(loaded);
    return nullptr;
  });
  if (!has_maps(*noted_)) look_for_offers();
}

void Safekeeping::watch_maps(std::shared_ptr<Scanner::Maps> maps) {
  thread_.post([this, maps = std::move(maps)]() -> Reply {
    work_.watch_maps(std::move(*maps));
    return nullptr;
  });
  look_for_offers();
}

void Safekeeping::look_for_offers() {
  thread_.post([this, loaded = workspace_.saved()]() -> Reply {
    RecoveryOffers found = find_recovery_offers(ui_.platform(), loaded.get());
    if (found.offers.empty() && found.troubles.empty()) return nullptr;
    return [this, found] {
      offers = found.offers;
      troubles = found.troubles;
    };
  });
}

Safekeeping::~Safekeeping() {
  thread_.post([this, is_fault = std::uncaught_exceptions() > 0]() -> Reply {
    if (is_fault) {
      (void)work_.keep_edits();
    } else {
      work_.drop_edits();
    }
    return nullptr;
  });
}

void Safekeeping::end_frame() {
  try {
    thread_.run_replies();
    for (const std::function<void()>& action : std::exchange(after_frame_, {})) action();
    if (std::exchange(save_awaits_check_, false)) begin_save(true);
    if (noted_ != workspace_.current()) note_edits();
    if (!ui_.platform().has_disk_thread && ImGui::GetIO().DeltaTime >= 1) scan_soon();
    thread_.run_replies();
  } catch (...) {
    is_saving_ = false;  // Or editing would pause for good.
    throw;
  }
  drawn_ = workspace_.current();
  if (!is_saving_) return;
  ui_.tell(save_awaits_check_
               ? "Saving as soon as the maps are loaded and checked"
               : fmt::format("Saving {}... {:.0f}%", counted_size(workspace_.unsaved(), "file"),
                             fraction_saved_ * 100));
  redraw_in(0.1F);
}

void Safekeeping::scan_soon() {
  thread_.post([this] { return run_routine(true); });
}

Safekeeping::Reply Safekeeping::run_routine(bool must_scan) {
  const Result<> kept = work_.keep_edits();
  const std::string trouble = kept ? "" : kept.error().message;
  const bool is_news = std::exchange(trouble_with_recovery_, trouble) != trouble && !kept;
  const Scanner::Found found = must_scan || work_.is_rested() ? work_.scan() : Scanner::Found();
  if (!is_news && found.empty()) return nullptr;
  ++finds_reported_;
  return [this, found, trouble, is_news] {
    if (is_news) troubles.push_back(capitalised(trouble) + ". A crash would lose what is unsaved.");
    take_in(found);
  };
}

DiskWork::Edits Safekeeping::edits() const {
  return {workspace_.current(), workspace_.unsaved(),
          workspace_.done().empty() ? "Undo" : workspace_.done().back().label,
          conflicts_.origins()};
}

void Safekeeping::note_edits() {
  noted_ = workspace_.current();
  thread_.post([this, now = edits()]() -> Reply {
    work_.note_edits(now);
    return nullptr;
  });
}

void Safekeeping::take_in(const Scanner::Found& found) {
  ++finds_taken_in_;
  const std::vector<Origin> earlier_conflicts = conflicts_.origins();
  const FileDeltas reloaded = conflicts_.take_in(workspace_, found.files);
  if (found.reloaded) {
    std::vector<Layer> layers = ui_.tree().layers();
    for (size_t i = 0; i < layers.size(); ++i)
      layers[i].misnamed = found.reloaded->layers()[i].misnamed;
    std::vector<Diagnostic> unreadable = found.reloaded->unreadable();
    // The maps may have arrived since that scan.
    std::ranges::copy_if(ui_.tree().unreadable(), std::back_inserter(unreadable),
                         [&](const Diagnostic& each) {
                           return !found.has_maps && layers[each.origin.layer].holds_maps;
                         });
    workspace_.set_layers(layers, unreadable);
  }
  if (conflicts_.origins() != earlier_conflicts) shows_conflicts = true;
  if (!reloaded.empty()) {
    ui_.tell(fmt::format("Reloaded {}, which another program changed",
                         reloaded.size() == 1 ? ui_.tree().shown_path(reloaded[0].origin())
                                              : counted_size(reloaded, "file")));
  }
  // A field that has the keyboard would write its old text back.
  const std::optional<Place>& place = ui_.active_place();
  if (place && place->origin &&
      std::ranges::count(reloaded, *place->origin, &FileDelta::origin) > 0)
    stop_typing();
  note_edits();
  redraw_in(0);
}

void Safekeeping::request_save(bool may_review) {
  if (std::exchange(is_saving_, true)) return;
  after_frame_.emplace_back([this, may_review] { begin_save(may_review && review() == nullptr); });
  redraw_in(0);
}

const SaveReview* Safekeeping::review() const {
  return review_ && review_->tree == workspace_.current() ? &*review_ : nullptr;
}

// The edits may break a map, and the review builds on that check.
bool Safekeeping::awaits_first_check() {
  return ui_.maps_are_loading() || (has_maps(ui_.tree()) && !ui_.problems().has_result() &&
                                    ui_.problems().progress() != nullptr);
}

void Safekeeping::begin_save(bool may_review) {
  failures.clear();
  review_.reset();
  is_saving_ = conflicts_.empty() && !workspace_.unsaved().empty();
  if (!conflicts_.empty()) return finish_save({});
  save_awaits_check_ = is_saving_ && may_review && awaits_first_check();
  if (!is_saving_ || save_awaits_check_) return;
  fraction_saved_ = 0;
  std::optional<SaveReviewer> reviewer;
  if (may_review) reviewer.emplace(workspace_, ui_.problems(), drawn_ == workspace_.current());
  thread_.post([this, reviewer, now = edits(), known = finds_taken_in_]() -> Reply {
    // The review may take a while.
    work_.note_edits(now);
    if (reviewer) (void)work_.keep_edits();
    if (const SaveReview found = reviewer ? reviewer->run() : SaveReview(); found.is_needed()) {
      return [this, found] {
        review_ = found;
        finish_save({});
      };
    }
    return save_unless_outdated(now, known);
  });
}

// What another program has written may use a name that the edits take away, so it is taken in and
// reviewed first. Under the lock, no arcsmith adds to that.
Safekeeping::Reply Safekeeping::save_unless_outdated(const DiskWork::Edits& now, int known_finds) {
  const std::chrono::seconds patience(ui_.platform().has_disk_thread ? 3 : 0);
  const Result<FolderLocks> locks = lock_folders(ui_.platform().disk, now.tree->layers(), patience);
  const Scanner::Found found = locks ? work_.scan() : Scanner::Found();
  if (!found.empty() || finds_reported_ != known_finds) {
    ++finds_reported_;
    return [this, found] {
      take_in(found);
      begin_save(true);
    };
  }
  const SaveOutcome outcome = locks
                                  ? work_.save(now, [this](float done) { fraction_saved_ = done; })
                                  : locked_out(now.unsaved, locks.error());
  return [this, outcome] { finish_save(outcome); };
}

void Safekeeping::finish_save(SaveOutcome outcome) {
  is_saving_ = false;
  if (!outcome.written.empty()) workspace_.note_on_disk(outcome.written);
  // After a failure the recovery file stays as the save wrote it.
  if (outcome.failures.empty()) note_edits();
  keep_what_was_typed();
  for (SaveOutcome::Failure& failure : outcome.failures) {
    if (failure.cause == SaveOutcome::Failure::Cause::changed_outside) {
      conflicts_.add(failure.origin, failure.theirs);
    } else {
      failures.push_back(std::move(failure));
    }
  }
  waiting_to_be_saved_ = conflicts_.empty() ? nullptr : workspace_.current();
  shows_conflicts = true;
  wants_review = review_ || !conflicts_.empty();
  if (!outcome.written.empty()) {
    const auto all = std::ssize(outcome.written) + std::ssize(workspace_.unsaved());
    ui_.tell(outcome.failures.empty()
                 ? "Saved " + counted_size(outcome.written, "file")
                 : fmt::format("Saved {} of {}", with_thousands(std::ssize(outcome.written)),
                               counted(all, "file")));
  } else {
    ui_.tell(review_ ? "Not saved yet: look at the changes, then save again"
                     : "Nothing was saved; your edits are still here");
  }
  redraw_in(0);
}

void Safekeeping::settle_conflicts(std::vector<Origin> origins, Conflicts::Keep keep) {
  after_frame_.emplace_back([this, keep, chosen = std::move(origins)] {
    const bool save_waits = waiting_to_be_saved_ == workspace_.current();
    const std::vector<Origin> before = conflicts_.origins();
    conflicts_.settle(workspace_, chosen, keep);
    stop_typing();
    if (keep == Conflicts::Keep::both && conflicts_.origins() == before) {
      ui_.refuse("The two versions cannot be merged; keep yours or take theirs.");
      return;
    }
    ui_.tell(keep == Conflicts::Keep::mine
                 ? "Kept your version; saving replaces theirs"
                 : "Took in their changes; Undo brings your version back");
    waiting_to_be_saved_ = save_waits ? workspace_.current() : nullptr;
    if (save_waits && conflicts_.empty()) begin_save(true);
    note_edits();
    redraw_in(0);
  });
}

Safekeeping::Reply Safekeeping::reply_with_trouble(const Error& error) {
  return [this, error] { troubles.push_back(capitalised(error.message) + "."); };
}

void Safekeeping::accept_offer() {
  thread_.post([this, orphan = offers.front().orphan, tree = workspace_.current()]() -> Reply {
    // The disk may have changed since the offer was made.
    const Result<Recovery> plan = plan_recovery(ui_.platform().disk, orphan.work, *tree);
    Result<RecoveryFile> claimed = plan ? claim_orphan(ui_.platform().disk, orphan) : plan.error();
    if (!claimed) return reply_with_trouble(claimed.error());
    return [this, orphan, plan, file = std::make_shared<RecoveryFile>(std::move(*claimed))] {
      const auto in_the_way = std::ranges::find_if(plan->files, [this](const FileDelta& each) {
        return workspace_.is_unsaved(each.origin()) &&
               FileDelta{ui_.tree().file(each.origin()), each.after}.differs();
      });
      if (in_the_way == plan->files.end()) return restore(*plan, file);
      ui_.refuse(
          fmt::format("Recovering would replace your edits to {}. Save or revert them first.",
                      ui_.tree().shown_path(in_the_way->origin())));
      offers.insert(offers.begin(), {orphan, plan});
    };
  });
  offers.erase(offers.begin());
}

void Safekeeping::discard_offer() {
  thread_.post([this, orphan = offers.front().orphan]() -> Reply {
    const std::string news = discard_offered(ui_.platform().disk, orphan);
    if (news.empty()) return nullptr;
    return [this, news] { troubles.push_back(news); };
  });
  offers.erase(offers.begin());
}

void Safekeeping::restore(const Recovery& plan, const std::shared_ptr<RecoveryFile>& orphan) {
  FileDeltas on_disk;
  for (const FileDelta& file : plan.files) on_disk.push_back({file.after, file.before});
  conflicts_.take_in(workspace_, on_disk);
  workspace_.replace_files(plan.files, "Recover unsaved work");
  for (const FileDelta& file : plan.files) {
    if (plan.is_conflict(file.origin())) conflicts_.add_without_base(file.origin(), file.before);
  }
  stop_typing();
  ui_.refuse("");
  shows_conflicts = true;
  wants_review = true;
  if (!plan.files.empty()) ui_.reveal(plan.files[0].origin(), first_edited_line(plan.files[0]));
  ui_.tell(fmt::format("Recovered the edits to {}; they are not saved yet",
                       counted_size(plan.files, "file")));
  noted_ = workspace_.current();
  thread_.post([this, plan, orphan, now = edits()] {
    if (plan.is_half_done()) work_.note_half_a_save(plan.written, plan.files);
    work_.note_edits(now);
    // The old file goes only once ours holds the same work.
    const Result<> kept = work_.keep_edits();
    // The author may yet take the other version of each conflict.
    const Result<std::string> moved =
        kept ? retire_recovery(*orphan, plan, Rescued::all_but_conflicts) : kept.error();
    return moved ? nullptr : reply_with_trouble(moved.error());
  });
}

}  // namespace arcsmith
