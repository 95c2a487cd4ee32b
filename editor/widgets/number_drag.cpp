#include "editor/widgets/number_drag.hpp"

#include <imgui.h>

namespace arcsmith {

void offer_drag(const char* what, int number) {
  if (!ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) return;
  ImGui::SetDragDropPayload(what, &number, sizeof number);
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  ImGui::EndDragDropSource();
}

std::optional<int> take_drag(const char* what) {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(what);
  const std::optional<int> number =
      payload != nullptr ? std::optional(*static_cast<const int*>(payload->Data)) : std::nullopt;
  ImGui::EndDragDropTarget();
  return number;
}

}  // namespace arcsmith
