#include "editor/panels/notices/notices.hpp"

#include <fmt/core.h>

#include "editor/panels/documents/pages.hpp"
#include "editor/safekeeping/safekeeping.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/migrate/legacy_census.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

void draw_save_failure(Ui& ui) {
  std::vector<SaveOutcome::Failure>& failures = ui.safekeeping().failures;
  if (failures.empty()) return;
  const auto others = std::ssize(failures) - 1;
  const std::string message = fmt::format(
      "Not saved. {}. Your edits are kept.{}", failures.front().message,
      others > 0 ? fmt::format(" {} could not be saved either.", counted(others, "other file"))
                 : "");
  const std::string clicked =
      banner(icon::kError, colours().error, message, {"Try again", "Copy", "Later"});
  if (clicked == "Try again") ui.request_save_without_review();
  if (clicked == "Later") failures.clear();
  if (clicked != "Copy") return;
  std::string all;
  for (const SaveOutcome::Failure& failure : failures) all += failure.message + "\n";
  ImGui::SetClipboardText(all.c_str());
}

}  // namespace

void Notices::draw(Ui& ui) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  Safekeeping& safekeeping = ui.safekeeping();
  draw_troubles(safekeeping.troubles);
  draw_save_failure(ui);
  conflict_.draw(ui);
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

void Notices::draw_migration_offer(Ui& ui) {
  // Only flags that are on disk bring it up, so it does not appear while the author types one.
  const SnapshotPtr& on_disk = ui.workspace().saved();
  int64_t legacy =
      legacy_on_disk_.get(on_disk, [&] { return count_objects_with_legacy_movement(*on_disk); });
  if (legacy > 0 && offers_migration_ && !ui.workspace().unsaved().empty()) {
    legacy = legacy_now_.get(ui.snapshot(),
                             [&] { return count_objects_with_legacy_movement(ui.tree()); });
  }
  if (ui.active_place && ui.active_place->is == Place::Is::migration) offers_migration_ = false;
  if (legacy > 0 && offers_migration_) {
    const std::string clicked = banner(
        icon::kMigrate, colours().accent,
        fmt::format("Legacy movement flags, most of which today's server ignores, are on {}.",
                    counted(legacy, "object")),
        {"Migrate...", "Not now"});
    if (clicked == "Migrate...") open_page(ui, Place::Is::migration);
    offers_migration_ = clicked.empty();
  }
}

}  // namespace arcsmith
