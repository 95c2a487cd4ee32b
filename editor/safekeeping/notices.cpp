#include "editor/safekeeping/notices.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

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

void Notices::draw(Ui& ui, Safekeeping& safekeeping) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  draw_troubles(safekeeping.troubles);
  draw_save_failure(safekeeping);
  conflict_.draw(ui, safekeeping);
  if (!ui.refusal.empty() &&
      !banner(icon::kWarning, colours().warning, ui.refusal, {"Dismiss"}).empty())
    ui.refusal.clear();
  if (safekeeping.offers.empty()) {
    draw_migration_offer(ui);
  } else {
    const OfferNotice::Answer answer =
        offer_.draw(safekeeping.offers.front(), ui.snapshot(), ui.sprites(), "Recover");
    if (answer == OfferNotice::Answer::accept) safekeeping.accept_offer();
    if (answer == OfferNotice::Answer::discard) safekeeping.discard_offer();
    if (answer == OfferNotice::Answer::later) safekeeping.offers.erase(safekeeping.offers.begin());
  }
  ImGui::PopStyleVar();
}

void Notices::count_legacy(Ui& ui) {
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
  if (ui.activity || counting_.progress() == nullptr) return;
  ui.show_progress("Looking for legacy flags", counting_.progress());
  if (ui.cancel_activity) offers_migration_ = false;
}

void Notices::draw_migration_offer(Ui& ui) {
  if (ui.active_place && ui.active_place->is == "migration") offers_migration_ = false;
  if (!offers_migration_ || ui.maps_loading) return;
  count_legacy(ui);
  // Only flags that are on disk bring it up, so it does not appear while the author types one.
  if (const int64_t legacy = legacy_.now.count(); legacy > 0 && legacy_.on_disk.count() > 0) {
    const std::string clicked = banner(
        icon::kMigrate, colours().accent,
        fmt::format("Legacy movement flags, most of which today's server ignores, are on {}.",
                    counted(legacy, "object")),
        {"Migrate...", "Not now"});
    if (clicked == "Migrate...") ui.open_panel("migration");
    offers_migration_ = clicked.empty();
  }
}

}  // namespace arcsmith
