#include "editor/panels/map/stack_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "editor/panels/map/map_commands.hpp"
#include "editor/panels/map/map_gestures.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/words/figures.hpp"
#include "world/fields/form.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

constexpr const char* kStackPayload = "object of a stack";
constexpr float kStackRowHeight = 36;

// Parts that the server adds have no place of their own in the file.
std::vector<int> written_on(const MapScene& scene, MapTile tile) {
  std::vector<int> written;
  for (const int index : scene.stacks().at(tile)) {
    if (scene.head_of(index) == index) written.push_back(index);
  }
  return written;
}

void move_in_stack(const MapFrame& frame, MapTile tile, int object, int to_place_of) {
  const std::vector<int> written = written_on(frame.scene, tile);
  const auto to = std::ranges::find(written, to_place_of);
  if (to == written.end() || std::ranges::count(written, object) == 0) return;
  const Record record = frame.scene.object(object).record;
  const std::span<const int> stack = frame.scene.stacks().at(tile);
  frame.ui.submit(restack_object(record, static_cast<size_t>(to - written.begin())));
  frame.selection.expect({tile, tile}, std::string(record.object_name()),
                         static_cast<int>(std::ranges::find(stack, to_place_of) - stack.begin()));
}

std::string detail_of_placed(const MapFrame& frame, int index) {
  const PlacedObject& head = frame.scene.object(frame.scene.head_of(index));
  const std::string_view archetype = head.record.object_name();
  if (!frame.ui.tree().find(Kind::archetype, archetype)) return "unknown archetype";
  std::vector<std::string> words;
  const Glance glance(frame.ui.tree(), head.record);
  if (glance.own_line("name") != nullptr) words.emplace_back(glance.text("name"));
  const std::string_view is =
      is_a_floor(*head.values) && glance.type() == 0 ? "floor" : what_it_is(*head.values);
  if (is != "plain") words.emplace_back(is);
  if (head.values->flag("invisible")) words.emplace_back("invisible");
  if (frame.scene.head_of(index) != index)
    words.push_back(fmt::format("part of the one at {}, {}", head.tile.x, head.tile.y));
  if (!head.record.object().items.empty())
    words.push_back("holds " + counted_size(head.record.object().items, "item"));
  return join(words, ", ");
}

void draw_stack_buttons(const MapFrame& frame, MapTile tile, int index) {
  const std::vector<int> written = written_on(frame.scene, tile);
  const auto at = std::ranges::find(written, index);
  const float top = ImGui::GetItemRectMin().y + px(4);
  const auto row_button = [&](const char* icon, const char* name, bool enabled) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, top});
    return icon_button(icon, name, enabled);
  };
  if (row_button(icon::kUp, "Move it up the stack", at != written.end() && at + 1 != written.end()))
    move_in_stack(frame, tile, index, at[1]);
  if (row_button(icon::kDown, "Move it down the stack",
                 at != written.end() && at != written.begin()))
    move_in_stack(frame, tile, index, at[-1]);
  if (row_button(icon::kDelete, "Remove it from the map", true)) delete_selection(frame);
}

void draw_stack_row(const MapFrame& frame, MapTile tile, int index) {
  const PlacedObject& head = frame.scene.object(frame.scene.head_of(index));
  const bool is_chosen = frame.scene.head_of(index) == frame.selection.object();
  const float width =
      ImGui::GetContentRegionAvail().x - (is_chosen ? 3 * ImGui::GetFrameHeight() : 0);
  if (list_row("##in stack", is_chosen, px(kStackRowHeight), std::max(width, 1.0F)))
    frame.selection.choose_object(frame.scene, tile, index);
  const auto [min, max] = item_box(0, 4);
  paint_thumbnail(frame.ui, face_of(frame.ui.tree(), head.record, *head.values), min + px(2, 2),
                  px(32), icon::kHidden);
  const std::string detail = detail_of_placed(frame, index);
  const float split = detail.empty() ? max.y : min.y + px(20);
  paint_text(min + px(42, 0), {max.x, split}, head.record.object_name());
  if (paint_text({min.x + px(42), split - px(3)}, max, detail, colours().dim, Font::caption))
    tooltip(detail);
  offer_drag(kStackPayload, index);
  if (const auto dragged = take_drag(kStackPayload)) move_in_stack(frame, tile, *dragged, index);
  if (is_chosen) draw_stack_buttons(frame, tile, index);
}

}  // namespace

void draw_stack_list(const MapFrame& frame, MapTile tile) {
  const std::span<const int> stack = frame.scene.stacks().at(tile);
  if (stack.empty()) {
    empty_view("Nothing lies here. Drag an archetype from the Browser onto the map.");
    return;
  }
  // Half a row shows that there are more.
  const float rows =
      std::min(static_cast<float>(stack.size()), ImGui::GetWindowHeight() > px(480) ? 4.5F : 2.5F);
  const Pane pane("stack", {0, px(kStackRowHeight) * rows + px(4)}, {});
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("followed"), -1);
  const auto chosen = std::ranges::find(stack, frame.selection.object());
  if (std::exchange(followed, frame.selection.revision()) != frame.selection.revision() &&
      chosen != stack.end())
    scroll_to_row(static_cast<size_t>(stack.end() - chosen - 1), px(kStackRowHeight));
  for_visible_rows(stack.size(), px(kStackRowHeight),
                   [&](size_t row) { draw_stack_row(frame, tile, stack[stack.size() - 1 - row]); });
}

}  // namespace arcsmith
