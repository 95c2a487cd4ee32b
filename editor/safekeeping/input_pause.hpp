#pragma once

#include <imgui_internal.h>

#include <vector>

namespace arcsmith {

// Editing pauses during a save. What is typed and clicked meanwhile is kept, and follows after it.
class InputPause {
 public:
  // Call just before each ImGui::NewFrame().
  void hold_if(bool is_paused) {
    ImVector<ImGuiInputEvent>& queue = GImGui->InputEventsQueue;
    if (!is_paused && held_.empty()) return;
    held_.insert(held_.end(), queue.begin(), queue.end());
    queue.clear();
    // A key whose release is held back must not repeat, so time stands still as well.
    if (is_paused) ImGui::GetIO().DeltaTime = 1e-6F;
    if (is_paused) return;
    for (const ImGuiInputEvent& event : held_) queue.push_back(event);
    held_.clear();
  }

 private:
  std::vector<ImGuiInputEvent> held_;
};

}  // namespace arcsmith
