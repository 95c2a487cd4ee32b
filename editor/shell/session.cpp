#include "editor/shell/session.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "editor/context/look.hpp"
#include "editor/widgets/inputs.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "workspace/load.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

Result<SnapshotPtr> load_all_but_maps(Disk& disk, std::vector<Layer> layers) {
  LoadedFiles all;
  for (int number = 0; number <= last_index(layers); ++number) {
    Layer& layer = layers[number];
    // Of a folder that cannot be opened, the loader tells at once.
    if (const Result<std::string> real = disk.resolve(layer.root);
        layer.holds_maps && real && disk.list(layer.root)) {
      layer.real_root = *real;
      continue;
    }
    Result<LoadedFiles> loaded = load_layer(disk, layers, number);
    if (!loaded) return loaded.error();
    all.append(std::move(*loaded));
  }
  return std::make_shared<const Snapshot>(std::move(layers), std::move(all.files),
                                          std::move(all.unreadable));
}

Session::Session(const Platform& platform, SnapshotPtr loaded)
    : opened_(std::move(loaded)),
      workspace_(opened_),
      ui_(platform, workspace_, shell_),
      safekeeping_(ui_, workspace_) {
  if (has_maps(*opened_)) shell_.maps_loading = 0.0F;
}

void Session::follow_maps() {
  // Loading the maps takes all cores, so it starts once the first frame is on screen.
  if (++frames_without_maps_ == 1) return redraw_in(0);
  if (frames_without_maps_ == 2) {
    maps_.start(
        [&disk = ui_.platform().disk, layers = opened_->layers()](Progress& progress) {
          return std::make_shared<Scanner::Maps>(Scanner::load_maps(disk, layers, progress));
        },
        ui_.platform().wake);
  }
  if (!maps_.poll()) {
    if (maps_.progress() != nullptr) shell_.maps_loading = maps_.progress()->fraction.load();
    return redraw_in(0.1F);
  }
  const std::shared_ptr<Scanner::Maps>& maps = *maps_.result();
  const bool is_as_opened = opened_ == ui_.snapshot();
  workspace_.extend([&](const Snapshot& tree) { return maps->added_to(tree); });
  opened_ = is_as_opened ? ui_.snapshot() : maps->added_to(*opened_);
  shell_.maps_loading.reset();
  safekeeping_.watch_maps(maps);
}

void Session::begin_frame() {
  shell_.activity.reset();
  ui_.sprites().release_abandoned();
  if (shell_.maps_loading) follow_maps();
  if (!shell_.maps_loading)
    ui_.problems().update(ui_.snapshot(), opened_, ui_.platform().disk, ui_.platform().wake);
  // A gesture lasts while one widget holds the mouse or the keyboard.
  if (ImGui::GetActiveID() != gesture_item_) ++gestures_;
  gesture_item_ = ImGui::GetActiveID();
}

void Session::end_frame() {
  const SnapshotPtr before = ui_.snapshot();
  apply_submitted();
  apply_travel();
  if (std::exchange(shell_.requests.save, false)) safekeeping_.request_save(true);
  safekeeping_.end_frame();
  if (ui_.snapshot() != before || !shell_.requests.openings.empty()) redraw_in(0);
}

void Session::apply_submitted() {
  // A click on a button is a gesture that begins and ends in its own frames.
  if (gesture_item_ == 0 && ImGui::GetActiveID() != 0) {
    gesture_item_ = ImGui::GetActiveID();
    ++gestures_;
  }
  const uint64_t gesture = gesture_item_ != 0 ? gestures_ : 0;
  for (const Change& change : std::exchange(shell_.requests.changes, {})) {
    const SnapshotPtr before = ui_.snapshot();
    const Result<Change> placed = into_top_layer(before, change);
    const Result<> applied =
        placed ? workspace_.apply(*placed, gesture, shell_.active_place) : placed.error();
    shell_.refusal = applied ? "" : applied.error().message + ".";
    if (ui_.snapshot() == before) continue;
    shell_.status = change.label();
    if (shell_.active_place) ui_.open(*shell_.active_place, true);
  }
  if (std::exchange(shell_.requests.cancel_gesture, false)) {
    const SnapshotPtr before = ui_.snapshot();
    workspace_.cancel(gesture);
    if (ui_.snapshot() != before) shell_.status.clear();
  }
}

void Session::apply_travel() {
  int steps_left = std::exchange(shell_.requests.steps_to_travel, 0);
  while (steps_left != 0) {
    const bool back = steps_left < 0;
    steps_left += back ? 1 : -1;
    const std::vector<Workspace::Step>& steps = back ? workspace_.done() : workspace_.undone();
    if (steps.empty()) continue;
    const auto locked = std::ranges::find_if(steps.back().files, [this](const FileDelta& file) {
      return ui_.tree().is_read_only(file.origin());
    });
    if (locked != steps.back().files.end()) {
      shell_.refusal = ui_.tree().shown_path(locked->origin()) +
                       " is in a locked folder. Unlock it to " + (back ? "undo" : "redo") +
                       " this step.";
      return redraw_in(0);
    }
    stop_typing();
    shell_.status = (back ? "Undid: " : "Redid: ") + steps.back().label;
    const auto* place = std::any_cast<std::optional<Place>>(&steps.back().place);
    if (place && *place && steps_left == 0) ui_.open(**place, true);
    if (back) {
      workspace_.undo();
    } else {
      workspace_.redo();
    }
  }
}

}  // namespace arcsmith
