#include "ui.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "copy_on_edit.hpp"
#include "figures.hpp"
#include "inputs.hpp"
#include "look.hpp"
#include "text.hpp"

namespace arcsmith {

Ui::Ui(const Platform& platform, SnapshotPtr loaded)
    : platform_(platform), workspace_(std::move(loaded)), sprites_(platform) {
  sprites_.face_set = tree().face_sets().front().name;
}

const std::vector<CatalogRow>& Ui::catalog(Kind kind) {
  Derived<std::vector<CatalogRow>>& rows = catalogs_[kind];
  return rows.get(snapshot(), [&] {
    return rows.tree() ? updated_catalog(tree(), kind, *rows.tree(), rows.take())
                       : catalog_of(tree(), kind);
  });
}

void Ui::submit(Result<Change> change) {
  if (change) {
    submitted_.push_back(std::move(*change));
  } else {
    refusal = capitalised(change.error().message) + ".";
  }
}

void Ui::open(Kind kind, std::string_view name) {
  if (const Record record = tree().find(kind, name)) {
    open(place_of(kind, record));
  } else {
    refusal = capitalised(unknown_name_message(tree(), kind, name));
  }
}

void Ui::reveal(const Origin& origin, int line) {
  const FilePtr file = tree().file(origin);
  if (file && file->format() != Format::image) open(place_of_line(*file, line));
}

void Ui::show_progress(std::string name, Progress* progress) {
  if (progress == nullptr) return;
  if (cancel_activity) progress->cancelled = true;
  activity = {std::move(name), progress->fraction};
  redraw_in(0.1F);
}

void Ui::settle_conflict(const Origin& origin, bool keep_mine) {
  conflict_to_settle_ = {origin, keep_mine};
}

void Ui::request_save() {
  // The window stands still while files are synced, so it first gets to say why.
  frames_until_save_ = 3;
  status = "Saving " + counted_size(workspace_.unsaved(), "file") + "...";
}

void Ui::begin_frame() {
  activity.reset();
  problems_.update(snapshot(), platform_);
  // A gesture lasts while one widget holds the mouse or the keyboard.
  if (ImGui::GetActiveID() != gesture_item_) ++gestures_;
  gesture_item_ = ImGui::GetActiveID();
}

void Ui::end_frame() {
  const SnapshotPtr before = snapshot();
  apply_submitted();
  apply_travel();
  if (const auto conflict = std::exchange(conflict_to_settle_, std::nullopt)) {
    const auto& [origin, keep_mine] = *conflict;
    const auto since = reread_file(platform_.disk, tree(),
                                   {workspace_.saved()->file(origin), tree().file(origin)});
    if (since) workspace_.note_on_disk({*since});
    std::erase_if(save_failures,
                  [&conflict](const auto& failure) { return failure.origin == conflict->first; });
    if (!since || !keep_mine)
      submit(since ? Result<Change>(workspace_.revert(origin)) : since.error());
    apply_submitted();
    if (keep_mine && save_failures.empty()) request_save();
  }
  if (frames_until_save_ > 0 && --frames_until_save_ == 0) save_now();
  if (frames_until_save_ > 0) redraw_in(0);
  if (snapshot() != before || !openings_.empty()) redraw_in(0);
}

void Ui::apply_submitted() {
  // A click on a button is a gesture that begins and ends in its own frames.
  if (gesture_item_ == 0 && ImGui::GetActiveID() != 0) {
    gesture_item_ = ImGui::GetActiveID();
    ++gestures_;
  }
  const uint64_t gesture = gesture_item_ != 0 ? gestures_ : 0;
  for (const Change& change : std::exchange(submitted_, {})) {
    const SnapshotPtr before = snapshot();
    const Result<Change> placed = into_top_layer(before, change);
    const Result<> applied =
        placed ? workspace_.apply(*placed, gesture, active_place) : placed.error();
    refusal = applied ? "" : applied.error().message + ".";
    if (snapshot() == before) continue;
    status = change.label();
    if (active_place) open(*active_place, true);
  }
  if (std::exchange(cancel_gesture_, false)) {
    const SnapshotPtr before = snapshot();
    workspace_.cancel(gesture);
    if (snapshot() != before) status.clear();
  }
}

void Ui::apply_travel() {
  while (steps_to_travel_ != 0) {
    const bool back = steps_to_travel_ < 0;
    steps_to_travel_ += back ? 1 : -1;
    const std::vector<Workspace::Step>& steps = back ? workspace_.done() : workspace_.undone();
    if (steps.empty()) continue;
    stop_typing();
    status = (back ? "Undid: " : "Redid: ") + steps.back().label;
    const auto& place = std::any_cast<const std::optional<Place>&>(steps.back().place);
    if (place && steps_to_travel_ == 0) open(*place, true);
    if (back) {
      workspace_.undo();
    } else {
      workspace_.redo();
    }
  }
}

bool Ui::save_now() {
  SaveOutcome outcome = save_files(platform_.disk, tree(), workspace_.unsaved());
  workspace_.note_on_disk(outcome.written);
  keep_what_was_typed();
  save_failures = std::move(outcome.failures);
  if (!outcome.written.empty()) status = "Saved " + counted_size(outcome.written, "file");
  if (outcome.written.empty() && !save_failures.empty())
    status = "Nothing was saved; your edits are still here";
  redraw_in(0);
  return workspace_.unsaved().empty();
}

}  // namespace arcsmith
