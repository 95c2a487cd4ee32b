#pragma once

#include <utility>

#include "base/job.hpp"
#include "editor/context/look.hpp"
#include "editor/context/ui.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"

namespace arcsmith {

// Like Derived, but worked out on another thread, again whenever the content or the key changes.
template <typename Value, typename Key>
class LiveJob {
 public:
  struct Outcome {
    SnapshotPtr tree;  // The value may point into it.
    Key key;
    Result<Value> value;
  };

  // Call in each frame. `work` takes the snapshot, the key and a Progress, and captures nothing.
  // True if an outcome has just arrived.
  template <typename Work>
  bool update(Ui& ui, const char* activity, const Key& key, const Work& work) {
    const bool is_checking = ui.problems().progress() != nullptr;
    // The frame that takes in the findings is a long one, and should not share the cores.
    const bool was_checking = std::exchange(was_checking_, is_checking);
    const bool waits =
        is_patient && tree_ && (job_.progress() != nullptr || is_checking || was_checking);
    if (waits && was_checking && !is_checking) redraw_in(0);
    if ((ui.snapshot() != tree_ && !waits) || !(key == key_)) {
      tree_ = ui.snapshot();
      key_ = key;
      job_.start(
          [tree = tree_, key, work](Progress& progress) {
            return Outcome{tree, key, work(*tree, key, progress)};
          },
          ui.platform().wake);
    }
    const bool arrived = job_.poll();
    if (arrived && ui.snapshot() != tree_) redraw_in(0);
    ui.show_progress(activity, job_.progress());
    return arrived;
  }

  // The last one, which may be stale; null before the first.
  const Outcome* outcome() const { return job_.result() ? &*job_.result() : nullptr; }
  // Null if there is no outcome, or it is an error.
  const Value* value() const {
    return outcome() != nullptr && outcome()->value ? &*outcome()->value : nullptr;
  }
  bool is_stale() const {
    return outcome() == nullptr || outcome()->tree != tree_ || !(outcome()->key == key_);
  }
  bool was_cancelled() { return is_stale() && job_.progress() == nullptr; }
  void run_again() { tree_ = nullptr; }

  // For work that cannot be stopped: after an edit it lets the last run and the check finish.
  bool is_patient = false;

 private:
  Job<Outcome> job_;
  SnapshotPtr tree_;
  Key key_{};
  bool was_checking_ = false;
};

// Calls `draw` with the job's last value, dimmed while a newer one is on its way, or says why there
// is none.
template <typename Value, typename Key, typename Draw>
void draw_outcome(LiveJob<Value, Key>& job, const Draw& draw) {
  if (job.was_cancelled() &&
      !banner(icon::kInfo, colours().dim, "Cancelled.", {"Run again"}).empty()) {
    job.run_again();
    redraw_in(0);
  }
  if (job.outcome() == nullptr) {
    if (!job.was_cancelled()) empty_view("Working it out...");
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, job.is_stale() ? 0.6F : 1.0F);
  if (const Value* value = job.value()) {
    draw(*value);
  } else {
    paragraph(job.outcome()->value.error().message, colours().error);
  }
  ImGui::PopStyleVar();
}

}  // namespace arcsmith
