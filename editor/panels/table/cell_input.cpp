#include "editor/panels/table/cell_input.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <utility>

#include "editor/context/look.hpp"
#include "editor/widgets/inputs.hpp"

namespace arcsmith {
namespace {

int put_cursor_at_end(ImGuiInputTextCallbackData* data) {
  if (data->EventFlag == ImGuiInputTextFlags_CallbackAlways)
    data->SelectionStart = data->SelectionEnd = data->CursorPos = data->BufTextLen;
  return 0;
}

}  // namespace

void CellInput::open(std::string text) {
  text_ = std::move(text);
  frames_open_ = 0;
  had_keyboard_ = false;
}

CellInput::Ends CellInput::ending(bool has_keyboard) const {
  // The Enter that opened it does not count.
  if (frames_open_ == 0) return Ends::not_yet;
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) return Ends::cancelled;
  if (ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
      ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false))
    return Ends::down;
  if (ImGui::IsKeyPressed(ImGuiKey_Tab)) return Ends::right;
  if (has_keyboard)
    return ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S) ? Ends::stays : Ends::not_yet;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return Ends::stays;
  constexpr int kFramesToGetKeyboard = 5;
  return had_keyboard_ || frames_open_ > kFramesToGetKeyboard ? Ends::cancelled : Ends::not_yet;
}

CellInput::Ends CellInput::draw(ImVec2 min, ImVec2 size) {
  if (frames_open_ == 0) {
    text_ += take_typed_text().value_or("");
    focus_next_field();
  }
  if (!had_keyboard_) redraw_in(0);
  const FontScope font(Font::mono);
  ImGui::SetCursorScreenPos(min);
  ImGui::SetNextItemWidth(size.x);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), (size.y - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, 0);
  ImGui::InputText("##Cell", &text_,
                   ImGuiInputTextFlags_CallbackCompletion |
                       (had_keyboard_ ? 0 : ImGuiInputTextFlags_CallbackAlways),
                   put_cursor_at_end);
  ImGui::PopStyleVar(2);
  ImGui::GetWindowDrawList()->AddRect(min, min + size, colours().accent, 0, 0, px(2));
  const bool has_keyboard = ImGui::IsItemActive();
  const Ends ends = ending(has_keyboard);
  had_keyboard_ = had_keyboard_ || has_keyboard;
  ++frames_open_;
  if (ends == Ends::not_yet) return ends;
  if (has_keyboard) stop_typing();
  close();
  return ends;
}

}  // namespace arcsmith
