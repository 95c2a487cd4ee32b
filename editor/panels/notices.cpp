#include "notices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "figures.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "legacy_census.hpp"
#include "panes.hpp"
#include "safekeeping.hpp"

namespace arcsmith {
namespace {

// One at a time: the next shows once this one is settled.
void draw_save_failure(Ui& ui) {
  const SaveOutcome::Failure& failure = ui.safekeeping().failures.front();
  const size_t others = ui.safekeeping().failures.size() - 1;
  const bool is_conflict = failure.cause == SaveOutcome::Failure::Cause::changed_outside;
  const std::string message =
      fmt::format("Not saved. {}. Your edits are kept.{}", failure.message,
                  others > 0 ? fmt::format(" {} could not be saved either.",
                                           counted(static_cast<int64_t>(others), "other file"))
                             : "");
  const std::vector<std::string> buttons =
      is_conflict ? std::vector<std::string>{"Keep mine", "Take theirs", "Later"}
                  : std::vector<std::string>{"Try again", "Copy", "Later"};
  const std::string clicked = banner(icon::kError, colours().error, message, buttons);
  if (clicked == "Keep mine" || clicked == "Take theirs")
    ui.safekeeping().settle_conflict(failure.origin, clicked == "Keep mine");
  if (clicked == "Try again") ui.request_save();
  if (clicked == "Copy") ImGui::SetClipboardText(message.c_str());
  if (clicked == "Later") ui.safekeeping().failures.clear();
}

}  // namespace

void Notices::draw_outside_change(Ui& ui, const Origin& origin) {
  constexpr size_t kMostRowsInView = 8;
  const SnapshotPtr& saved = ui.workspace().saved();
  const OutsideChange& change = outside_change_.get(saved, origin, [&] {
    const auto since =
        reread_file(ui.platform().disk, ui.tree(), {saved->file(origin), ui.tree().file(origin)});
    if (!since) return OutsideChange();
    const FileDelta mine_to_theirs{ui.tree().file(origin), since->after};
    return OutsideChange{mine_to_theirs, side_by_side_rows(mine_to_theirs)};
  });
  const float height =
      diff_row_height() * static_cast<float>(std::min(change.rows.size(), kMostRowsInView));
  const Pane pane("both versions", {0, height + px(32)}, px(12, 0), colours().window);
  const float half = ImGui::GetContentRegionAvail().x / 2;
  label("Mine", 0, Font::strong, half);
  ImGui::SameLine(0, 0);
  label("Theirs", 0, Font::strong);
  for_visible_rows(change.rows.size(), diff_row_height(),
                   [&](size_t row) { draw_side_by_side_row(change.rows[row]); });
}

void Notices::draw(Ui& ui) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  if (!ui.safekeeping().failures.empty()) draw_save_failure(ui);
  if (!ui.safekeeping().failures.empty() &&
      ui.safekeeping().failures.front().cause == SaveOutcome::Failure::Cause::changed_outside) {
    draw_outside_change(ui, ui.safekeeping().failures.front().origin);
  }
  if (!ui.refusal.empty() &&
      !banner(icon::kWarning, colours().warning, ui.refusal, {"Dismiss"}).empty())
    ui.refusal.clear();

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
    if (clicked == "Migrate...") ui.open({Place::Is::migration, "Migration"}, true);
    offers_migration_ = clicked.empty();
  }
  ImGui::PopStyleVar();
}

}  // namespace arcsmith
