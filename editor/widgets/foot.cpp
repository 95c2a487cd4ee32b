#include "editor/widgets/foot.hpp"

#include <algorithm>

#include "editor/context/look.hpp"

namespace arcsmith {

float draw_at_foot(const std::function<void()>& draw_banners) {
  const ImVec2 cursor = ImGui::GetCursorPos();
  // The height is known only afterwards, so they stand where that of the last frame puts them.
  const ImGuiID id = ImGui::GetID("height of the foot");
  const float last_height = ImGui::GetStateStorage()->GetFloat(id);
  const float top = std::max(ImGui::GetWindowHeight() - last_height, cursor.y);
  ImGui::SetCursorPosY(top);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  draw_banners();
  ImGui::PopStyleVar();
  const float height = ImGui::GetCursorPosY() - top;
  ImGui::GetStateStorage()->SetFloat(id, height);
  if (height != last_height) redraw_in(0);
  ImGui::SetCursorPos(cursor);
  return height;
}

}  // namespace arcsmith
