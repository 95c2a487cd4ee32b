#include "editor/shell/input_pause.hpp"

#include <algorithm>
#include <utility>

#include "editor/context/look.hpp"

namespace arcsmith {
namespace {

// Queues the letters that came in the frame of the shortcut itself, and that no field took.
void queue_letters_again() {
  ImVector<ImWchar>& letters = ImGui::GetIO().InputQueueCharacters;
  // A space has pressed the button that moves the keyboard.
  for (; !letters.empty() && (letters.Size > 1 || letters[0] != ' '); letters.pop_back()) {
    ImGuiInputEvent event;
    event.Type = ImGuiInputEventType_Text;
    event.Source = ImGuiInputSource_Keyboard;
    event.Text.Char = letters.back();
    GImGui->InputEventsQueue.push_front(event);
  }
}

}  // namespace

void InputPause::hold_back(bool is_saving) {
  if (!is_saving && frames_to_wait_ == 0) return;
  ImVector<ImGuiInputEvent>& queue = GImGui->InputEventsQueue;
  auto* first = is_saving
                    ? queue.begin()
                    : std::ranges::find(queue, ImGuiInputEventType_Text, &ImGuiInputEvent::Type);
  held_.assign(first, queue.end());
  queue.shrink(static_cast<int>(first - queue.begin()));
  // A key whose release is held back must not repeat, so time stands still as well.
  if (is_saving || !held_.empty()) frame_seconds_ = std::exchange(ImGui::GetIO().DeltaTime, 1e-6F);
}

void InputPause::put_back() {
  for (const ImGuiInputEvent& event : std::exchange(held_, {}))
    GImGui->InputEventsQueue.push_back(event);
  if (frame_seconds_ > 0) ImGui::GetIO().DeltaTime = std::exchange(frame_seconds_, 0.0F);
}

void InputPause::end_frame() {
  // One frame for a panel to ask for the keyboard, and one in which the field ignores letters.
  constexpr int kFramesToMove = 2;
  const ImGuiContext& gui = *GImGui;
  const bool is_expected = std::exchange(expects_move_, false);
  const bool popups_differ =
      std::exchange(open_popups_, gui.OpenPopupStack.Size) != gui.OpenPopupStack.Size;
  const bool is_let_go = gui.ActiveId == 0 && gui.ActiveIdPreviousFrame != 0;
  if (is_expected || popups_differ || is_let_go || gui.NavMoveSubmitted) {
    frames_to_wait_ = kFramesToMove;
    queue_letters_again();
  } else if (frames_to_wait_ > 0) {
    --frames_to_wait_;
  }
  if (!gui.InputEventsQueue.empty() && frames_to_wait_ > 0) redraw_in(0);
}

}  // namespace arcsmith
