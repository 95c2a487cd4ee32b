#include "editor/safekeeping/notices.hpp"

#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "editor/safekeeping/disk_work.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/records/diff_report.hpp"
#include "report/recovery_report.hpp"
#include "report/words/figures.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

std::string offer_in_words(const RecoveryOffer& offer) {
  return fmt::format("arcsmith was interrupted with unsaved work in {}, last edited {}: {}.",
                     join(edited_folders(offer.orphan.work), " and "), time_of_orphan(offer.orphan),
                     recovery_in_words(offer.plan));
}

std::string question_before_discarding(const RecoveryOffer& offer) {
  const std::string risk = half_saved_warning(offer.plan);
  return fmt::format("Discard this work? {}A copy stays as {}.old.", risk.empty() ? "" : risk + " ",
                     offer.orphan.path);
}

bool is_conflict_of_images(const FileDelta& versions) {
  const FilePtr& either = versions.before ? versions.before : versions.after;
  return either && either->format() == Format::image;
}

// Without a base, that is all of them.
std::set<int> lines_written_since(const FilePtr& base, const FilePtr& version) {
  std::set<int> numbers;
  if (!version) return numbers;
  for (const Hunk& hunk : hunks_of({base, version})) {
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::added) numbers.insert(line.new_number);
    }
  }
  return numbers;
}

// Where the two differ, a line is marked only on the side that has written it.
std::vector<DiffRow> rows_of_conflict(const FilePtr& base, const FileDelta& versions) {
  const std::set<int> mine = lines_written_since(base, versions.before);
  const std::set<int> theirs = lines_written_since(base, versions.after);
  const auto mark = [](DiffLine& line, bool is_written) {
    if (line.is != DiffLine::Is::kept)
      line.is = is_written ? DiffLine::Is::added : DiffLine::Is::kept;
  };
  std::vector<DiffRow> rows = side_by_side_rows(versions);
  for (DiffRow& row : rows) {
    if (row.left) mark(*row.left, mine.contains(row.left->old_number));
    if (row.right) mark(*row.right, theirs.contains(row.right->new_number));
  }
  return rows;
}

void draw_choice_for_all(Safekeeping& safekeeping, const std::vector<Origin>& origins) {
  const std::string clicked =
      banner(icon::kInfo, colours().warning,
             fmt::format("{} are in conflict.", counted_size(origins, "file")),
             {"Keep all of mine", "Take all of theirs"});
  if (!clicked.empty())
    safekeeping.settle_conflicts(
        origins, clicked == "Keep all of mine" ? Conflicts::Keep::mine : Conflicts::Keep::theirs);
}

void draw_save_failure(Safekeeping& safekeeping) {
  std::vector<SaveOutcome::Failure>& failures = safekeeping.failures;
  if (failures.empty()) return;
  const auto others = std::ssize(failures) - 1;
  const std::string message = fmt::format(
      "Not saved. {}. Your edits are kept.{}", failures.front().message,
      others > 0 ? fmt::format(" {} could not be saved either.", counted(others, "other file"))
                 : "");
  const std::string clicked =
      banner(icon::kError, colours().error, message, {"Try again", "Copy", "Later"});
  if (clicked == "Try again") safekeeping.request_save(false);
  if (clicked == "Later") failures.clear();
  if (clicked != "Copy") return;
  std::string all;
  for (const SaveOutcome::Failure& failure : failures) all += failure.message + "\n";
  ImGui::SetClipboardText(all.c_str());
}

std::string reasons_for_review(const Snapshot& tree, const SaveReview& review) {
  std::vector<std::string> reasons;
  if (!review.deleted.empty()) {
    reasons.push_back("delete " + (review.deleted.size() == 1
                                       ? tree.shown_path(review.deleted[0])
                                       : counted_size(review.deleted, "file")));
  }
  if (!review.new_errors.empty()) {
    const Diagnostic& first = review.new_errors.front();
    reasons.push_back(fmt::format("add {}{} in {}: {}", counted_size(review.new_errors, "error"),
                                  review.new_errors.size() > 1 ? ", the first" : "",
                                  file_name_of(first.origin.path), first.message));
  }
  const std::string sentence = "These edits " + join(reasons, " and ");
  return sentence.ends_with('?') ? sentence : sentence + ".";
}

}  // namespace

OfferNotice::Answer OfferNotice::draw(const RecoveryOffer& offer, const SnapshotPtr& tree,
                                      Sprites& sprites, const std::string& accept) {
  if (std::exchange(shown_, offer.orphan.number) != offer.orphan.number) {
    diffs_.show(tree, offer.plan ? offer.plan->files : FileDeltas());
    asks_again_ = false;
  }
  std::vector<std::string> buttons{"Discard...", "Later"};
  if (offer.plan) buttons.insert(buttons.begin(), accept);

  const std::string clicked =
      asks_again_ ? banner(icon::kWarning, colours().error, question_before_discarding(offer),
                           {"Discard it", "Keep it"})
                  : banner(icon::kRestore, colours().accent, offer_in_words(offer), buttons);
  if (diffs_.height() > 0) {
    const Pane pane("recovered", {0, height_of_diff_in_notice(diffs_.height()) + px(8)}, px(12, 4),
                    colours().window);
    (void)diffs_.draw(sprites, false);
  }
  if (!clicked.empty()) asks_again_ = clicked == "Discard...";
  if (clicked == accept) return Answer::accept;
  if (clicked == "Discard it") return Answer::discard;
  return clicked == "Later" ? Answer::later : Answer::none;
}

void draw_troubles(std::vector<std::string>& troubles) {
  if (troubles.empty()) return;
  const std::string clicked =
      banner(icon::kWarning, colours().warning, troubles.front(), {"Copy", "Dismiss"});
  if (clicked == "Copy") ImGui::SetClipboardText(troubles.front().c_str());
  if (clicked == "Dismiss") troubles.erase(troubles.begin());
}

void ConflictNotice::draw(Ui& ui, Safekeeping& safekeeping) {
  if (safekeeping.conflicts().empty() || !safekeeping.shows_conflicts) return;
  const std::vector<Origin> origins = safekeeping.conflicts().origins();
  const Origin& origin = origins.front();
  const FileDelta versions{ui.tree().file(origin), safekeeping.conflicts().theirs(origin)};
  if (versions.before != mine_to_theirs_.before || versions.after != mine_to_theirs_.after) {
    mine_to_theirs_ = versions;
    can_merge_ = safekeeping.conflicts().merged(ui.workspace(), origin) != nullptr;
    rows_ =
        is_conflict_of_images(versions)
            ? std::vector<DiffRow>()
            : rows_of_conflict(safekeeping.conflicts().base_of(ui.workspace(), origin), versions);
  }
  if (origins.size() > 1) draw_choice_for_all(safekeeping, origins);
  std::vector<std::string> buttons{"Keep mine", "Take theirs", "Later"};
  if (can_merge_) buttons.emplace(buttons.begin(), "Keep both");
  const std::string clicked =
      banner(icon::kWarning, colours().warning,
             fmt::format("{} was {} by another program while you edited it.",
                         ui.tree().shown_path(origin), versions.after ? "changed" : "deleted"),
             buttons);
  if (clicked == "Later") {
    safekeeping.shows_conflicts = false;
    ui.tell("You will be asked again when you save");
  }
  if (clicked == "Keep both") safekeeping.settle_conflicts({origin}, Conflicts::Keep::both);
  if (clicked == "Keep mine") safekeeping.settle_conflicts({origin}, Conflicts::Keep::mine);
  if (clicked == "Take theirs") safekeeping.settle_conflicts({origin}, Conflicts::Keep::theirs);
  draw_versions(ui);
}

void ConflictNotice::draw_versions(Ui& ui) const {
  const bool are_images = is_conflict_of_images(mine_to_theirs_);
  const float wanted = diff_row_height() * static_cast<float>(are_images ? 2 : rows_.size());
  const Pane pane("both versions", {0, height_of_diff_in_notice(wanted) + ImGui::GetFrameHeight()},
                  px(12, 0), colours().window, kNoScrolling);
  const float half = ImGui::GetContentRegionAvail().x / 2;
  const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetFrameHeight());
  label(mine_to_theirs_.before ? "Mine" : "Mine: deleted", 0, Font::strong, half);
  ImGui::SameLine(0, 0);
  label(mine_to_theirs_.after ? "Theirs" : "Theirs: deleted", 0, Font::strong);
  if (are_images) {
    for (const auto& [image, x] :
         {std::pair(mine_to_theirs_.before, 0.0F), std::pair(mine_to_theirs_.after, half)}) {
      if (image)
        paint_version_of_image(ui.sprites().of_image(ui.tree(), *image), corner + ImVec2(x, 0));
    }
    return;
  }
  const Pane lines("lines", {}, {});
  for_visible_rows(rows_.size(), diff_row_height(),
                   [&](size_t row) { draw_side_by_side_row(rows_[row]); });
}

void draw_save_review(Ui& ui, Safekeeping& safekeeping) {
  const SaveReview* review = safekeeping.review();
  if (review == nullptr) return;
  std::vector<std::string> buttons{"Save anyway"};
  if (!review->new_errors.empty()) buttons.emplace(buttons.begin(), "Go to error");
  const std::string clicked =
      banner(icon::kWarning, colours().warning, reasons_for_review(ui.tree(), *review), buttons);
  if (clicked == "Save anyway") safekeeping.request_save(false);
  if (clicked == "Go to error") ui.reveal(review->new_errors[0].origin, review->new_errors[0].line);
}

void Notices::draw(Ui& ui, ShellState& shell, Safekeeping& safekeeping) {
  draw_troubles(safekeeping.troubles);
  draw_save_failure(safekeeping);
  conflict_.draw(ui, safekeeping);
  if (!shell.refusal.empty() &&
      !banner(icon::kWarning, colours().warning, shell.refusal, {"Dismiss"}).empty())
    shell.refusal.clear();
  if (safekeeping.offers.empty()) {
    draw_migration_offer(ui, shell);
  } else {
    const OfferNotice::Answer answer =
        offer_.draw(safekeeping.offers.front(), ui.snapshot(), ui.sprites(), "Recover");
    if (answer == OfferNotice::Answer::accept) safekeeping.accept_offer();
    if (answer == OfferNotice::Answer::discard) safekeeping.discard_offer();
    if (answer == OfferNotice::Answer::later) safekeeping.offers.erase(safekeeping.offers.begin());
  }
}

void Notices::count_legacy(Ui& ui, const ShellState& shell) {
  if (counting_.poll()) legacy_ = *counting_.result();
  const bool is_outdated = legacy_.on_disk.tree() != ui.workspace().saved() ||
                           (legacy_.on_disk.count() > 0 && legacy_.now.tree() != ui.snapshot());
  if (is_outdated && counting_.progress() == nullptr) {
    const auto count = [last = legacy_, saved = ui.workspace().saved(), now = ui.snapshot()] {
      const LegacyCensus on_disk = last.on_disk.after(saved);
      return Legacy{on_disk,
                    (last.now.tree() && on_disk.count() > 0 ? last.now : on_disk).after(now)};
    };
    if (has_maps(ui.tree())) {
      counting_.start([count](Progress&) { return count(); }, ui.platform().wake);
    } else {
      legacy_ = count();
    }
  }
  if (shell.activity || counting_.progress() == nullptr) return;
  ui.show_progress("Looking for legacy flags", counting_.progress());
  if (shell.cancel_activity) offers_migration_ = false;
}

void Notices::draw_migration_offer(Ui& ui, const ShellState& shell) {
  if (ui.active_place() && ui.active_place()->is == "migration") offers_migration_ = false;
  if (is_migration_dismissed || !offers_migration_ || ui.maps_are_loading()) return;
  count_legacy(ui, shell);
  // Only flags that are on disk bring it up, so it does not appear while the author types one.
  if (const int64_t legacy = legacy_.now.count(); legacy > 0 && legacy_.on_disk.count() > 0) {
    const std::string clicked = banner(
        icon::kMigrate, colours().accent,
        fmt::format("Legacy movement flags, most of which today's server ignores, are on {}.",
                    counted(legacy, "object")),
        {"Migrate...", "Dismiss"});
    if (clicked == "Migrate...") ui.open_panel("migration");
    is_migration_dismissed = clicked == "Dismiss";
    if (is_migration_dismissed) ui.tell("Tools > Migration converts them at any time");
    offers_migration_ = clicked.empty();
  }
}

}  // namespace arcsmith
