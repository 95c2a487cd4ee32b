#pragma once

#include <imgui_internal.h>

#include <vector>

namespace arcsmith {

// Holds back input that would be lost: all of it during a save, and letters while the focus moves
// to a field, which takes ImGui a few frames. The input is delivered later, in order.
class InputPause {
 public:
  // Just before ImGui::NewFrame().
  void hold_back(bool is_saving);
  // Call just after ImGui::NewFrame(). ImGui drops the release of a key unless it finds the press
  // in its queue.
  void put_back();
  // After all is drawn.
  void end_frame();
  // For what ImGui cannot know, such as a shortcut that a panel has yet to answer.
  void expect_keyboard_to_move() { expects_move_ = true; }

 private:
  std::vector<ImGuiInputEvent> held_;
  float frame_seconds_ = 0;
  int frames_to_wait_ = 0;
  int open_popups_ = 0;
  bool expects_move_ = false;
};

}  // namespace arcsmith
