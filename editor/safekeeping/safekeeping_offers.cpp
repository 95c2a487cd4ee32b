// The part of Safekeeping that deals with the work of an interrupted arcsmith.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/safekeeping/safekeeping.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/inputs.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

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
      ui_.refusal =
          fmt::format("Recovering would replace your edits to {}. Save or revert them first.",
                      ui_.tree().shown_path(in_the_way->origin()));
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
  ui_.refusal.clear();
  shows_conflicts = true;
  wants_review = true;
  if (!plan.files.empty()) ui_.reveal(plan.files[0].origin(), first_edited_line(plan.files[0]));
  ui_.status = fmt::format("Recovered the edits to {}; they are not saved yet",
                           counted_size(plan.files, "file"));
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
