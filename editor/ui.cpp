#include "editor/ui.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/safekeeping/safekeeping.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/look.hpp"
#include "edits/records/copy_on_edit.hpp"

namespace arcsmith {

Ui::Ui(const Platform& platform, SnapshotPtr loaded)
    : platform_(platform),
      workspace_(std::move(loaded)),
      sprites_(platform),
      safekeeping_(std::make_unique<Safekeeping>(*this, workspace_)) {
  sprites_.face_set = tree().face_sets().front().name;
}

Ui::~Ui() = default;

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
  // Most faces have only images, and no block.
  if (kind == Kind::face) return open(place_of_face(tree(), name));
  if (const Record record = tree().find(kind, name)) {
    open(place_of(kind, record));
  } else {
    refusal = capitalised(unknown_name_message(tree(), kind, name));
  }
}

void Ui::reveal(const Origin& origin, int line) {
  if (const FilePtr file = tree().file(origin)) return open(place_of_line(*file, line));
  // One that was skipped or could not be read still has its problem to show.
  if (line == 0) open({Place::Is::file, std::string(file_name_of(origin.path)), origin});
}

void Ui::show_progress(std::string name, Progress* progress) {
  if (progress == nullptr) return;
  if (cancel_activity) progress->cancelled = true;
  activity = {std::move(name), progress->fraction};
  redraw_in(0.1F);
}

void Ui::request_save() { safekeeping_->request_save(true); }

void Ui::request_save_without_review() { safekeeping_->request_save(false); }

bool Ui::is_saving() const { return safekeeping_->is_saving(); }

void Ui::set_layers(const std::vector<Layer>& layers) {
  workspace_.set_layers(layers, tree().unreadable());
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
  safekeeping_->end_frame();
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
    const auto locked = std::ranges::find_if(steps.back().files, [this](const FileDelta& file) {
      return tree().is_read_only(file.origin());
    });
    if (locked != steps.back().files.end()) {
      refusal = tree().shown_path(locked->origin()) + " is in a locked folder. Unlock it to " +
                (back ? "undo" : "redo") + " this step.";
      steps_to_travel_ = 0;
      return redraw_in(0);
    }
    stop_typing();
    status = (back ? "Undid: " : "Redid: ") + steps.back().label;
    const auto* place = std::any_cast<std::optional<Place>>(&steps.back().place);
    if (place && *place && steps_to_travel_ == 0) open(**place, true);
    if (back) {
      workspace_.undo();
    } else {
      workspace_.redo();
    }
  }
}

}  // namespace arcsmith
