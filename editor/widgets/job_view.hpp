#pragma once

#include "editor/context/live_job.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"

namespace arcsmith {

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
