#include "editor/panels/treasure/entry_drop.hpp"

#include <imgui_internal.h>

#include <string>

#include "editor/widgets/labels.hpp"
#include "edits/lists/edit_treasure.hpp"

namespace arcsmith {
namespace {

bool is_dragging_for_a_list(const char* own_payload) {
  const ImGuiPayload* payload = ImGui::GetDragDropPayload();
  const auto is = [&](std::string_view type) {
    return payload->IsDataType(std::string(type).c_str());
  };
  return payload != nullptr &&
         (is(own_payload) || is(kind_name(Kind::archetype)) || is(kind_name(Kind::list)));
}

// At the right of `room`, which it shrinks. True if the mouse is on it.
bool paint_branch_target(ImRect& room, const char* words) {
  const float width = text_width(words, Font::caption) + px(16);
  const ImRect box({room.Max.x - width, room.Min.y + px(4)}, room.Max - px(0, 4));
  room.Max.x -= width + px(4);
  const bool lit = box.Contains(ImGui::GetMousePos());
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max,
                                            lit ? colours().accent : colours().control, px(4));
  paint_text(box.Min + px(8, 0), box.Max, words, lit ? colours().pane : 0, Font::caption);
  return lit;
}

}  // namespace

EntrySlot::Is entry_slot_under_mouse(const TreasureRow& row, bool rises, const char* own_payload) {
  const ImRect name(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if (!is_dragging_for_a_list(own_payload) || !name.Contains(ImGui::GetMousePos()))
    return EntrySlot::Is::below;
  if (can_have_branches(row.entry)) {
    ImRect room = name;
    const bool is_short = name.GetWidth() < px(300);
    const bool missed = paint_branch_target(room, is_short ? "misses" : "if it misses");
    if (paint_branch_target(room, is_short ? "hits" : "if it hits")) return EntrySlot::Is::if_hit;
    if (missed) return EntrySlot::Is::if_missed;
  }
  const bool above =
      (ImGui::GetMousePos().y - name.Min.y) / name.GetHeight() < (rises ? 0.7F : 0.3F);
  const float y = above ? name.Min.y : name.Max.y - px(2);
  ImGui::GetWindowDrawList()->AddRectFilled({name.Min.x, y}, {name.Max.x, y + px(2)},
                                            colours().accent);
  return above ? EntrySlot::Is::above : EntrySlot::Is::below;
}

}  // namespace arcsmith
