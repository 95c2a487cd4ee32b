#include "editor/widgets/typed_characters.hpp"

#include <imgui_internal.h>

#include <array>

namespace arcsmith {

std::optional<std::string> take_typed_text() {
  ImGuiIO& io = ImGui::GetIO();
  std::string typed;
  for (const ImWchar character : io.InputQueueCharacters) {
    // Ctrl with Alt is the AltGr of some keyboards.
    if (character < ' ' || character == 0x7F || (io.KeyCtrl && !io.KeyAlt)) continue;
    std::array<char, 5> utf8{};
    ImTextCharToUtf8(utf8.data(), character);
    typed += utf8.data();
  }
  io.InputQueueCharacters.resize(0);
  return typed.empty() ? std::nullopt : std::optional(typed);
}

}  // namespace arcsmith
