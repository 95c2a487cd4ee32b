#pragma once

#include <memory>
#include <vector>

#include "editor/context/ui.hpp"
#include "editor/safekeeping/safekeeping.hpp"

namespace arcsmith {

// The open content. It changes only here, between frames: by what the panels have asked for, by
// what happens on disk, and as the maps arrive.
class Session {
 public:
  // `loaded` is from `load_all_but_maps`.
  Session(const Platform& platform, SnapshotPtr loaded);

  Ui& ui() { return ui_; }
  ShellState& shell() { return shell_; }
  Safekeeping& safekeeping() { return safekeeping_; }

  void begin_frame();
  void end_frame();
  // Only between frames: locks or unlocks the folders that are open.
  void set_layers(const std::vector<Layer>& layers) {
    workspace_.set_layers(layers, ui_.tree().unreadable());
  }

 private:
  void follow_maps();
  void apply_submitted();
  void apply_travel();

  SnapshotPtr opened_;
  Workspace workspace_;
  ShellState shell_;
  Ui ui_;
  Safekeeping safekeeping_;
  Job<std::shared_ptr<Scanner::Maps>> maps_;
  int frames_without_maps_ = 0;
  ImGuiID gesture_item_ = 0;
  uint64_t gestures_ = 0;
};

// The layers of maps are in it, but have no files yet.
Result<SnapshotPtr> load_all_but_maps(Disk& disk, std::vector<Layer> layers);

}  // namespace arcsmith
