#include "editor/panels/layers/stack_list.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "report/layer_report.hpp"

namespace arcsmith {
namespace {

constexpr float kFolderRowHeight = 36;

struct StackRow {
  FolderStack& stack;  // A copy, which the row's controls change.
  size_t index = 0;
  int layer = kNoRecord;  // In the snapshot, if the folder is on.

  StackedFolder& folder() const { return stack[index]; }
  bool can_swap_with(size_t other) const {
    return other < stack.size() && !folder().holds_maps && !stack[other].holds_maps;
  }
};

void draw_lock(const Ui& ui, const StackRow& row) {
  const bool is_read_only =
      row.layer != kNoRecord ? ui.tree().layers()[row.layer].read_only : row.folder().locked;
  if (is_read_only && !row.folder().locked) {
    icon_button(icon::kLock, "An installed game is always locked", false);
    return;
  }
  const bool has_edits = std::ranges::any_of(ui.workspace().unsaved(), [&](const FileDelta& delta) {
    return delta.origin().layer == row.layer;
  });
  const char* why = has_edits ? "Save or revert its edits first."
                              : "An edit of a locked record copies it into the top layer.";
  if (icon_button(is_read_only ? icon::kLock : icon::kUnlock, is_read_only ? "Unlock" : "Lock",
                  is_read_only || !has_edits, why))
    row.folder().locked = !is_read_only;
}

void draw_order_and_removal(const StackRow& row, bool is_needed) {
  if (icon_button(icon::kUp, "Move up, to win over the layer above",
                  row.can_swap_with(row.index + 1)))
    std::swap(row.folder(), row.stack[row.index + 1]);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kDown, "Move down", row.can_swap_with(row.index - 1)))
    std::swap(row.folder(), row.stack[row.index - 1]);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kClose, "Remove from the list", !is_needed, "The folder stays on disk."))
    row.stack.erase(row.stack.begin() + static_cast<ptrdiff_t>(row.index));
}

void draw_stack_row(const Ui& ui, const LayerSurvey& survey, const StackRow& row,
                    std::string& selected) {
  const StackedFolder folder = row.folder();
  const IdScope id(folder.root);
  const bool is_needed = folder.on && !folder.holds_maps && content_roots(row.stack).size() == 1;
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const float controls_left =
      start.x + ImGui::GetContentRegionAvail().x - 4 * ImGui::GetFrameHeight();
  const float middle = start.y + (px(kFolderRowHeight) - ImGui::GetFrameHeight()) / 2;
  ImGui::SetCursorScreenPos({start.x, middle});
  ImGui::BeginDisabled(is_needed);
  if (check_box("##On", folder.on)) row.folder().on = !folder.on;
  ImGui::EndDisabled();
  tooltip(is_needed ? "One folder of content must stay on" : "Switch this folder on or off");

  ImGui::SetCursorScreenPos(start + px(24, 0));
  if (list_row("##folder", folder.root == selected, px(kFolderRowHeight),
               controls_left - start.x - px(32)))
    selected = folder.root;
  tooltip(folder.root);
  const ImVec2 min = ImGui::GetItemRectMin() + px(8, 0);
  const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
  std::string state = row.layer == kNoRecord ? "off" : layer_summary(ui.tree(), survey, row.layer);
  if (folder.on && folder.holds_maps && ui.maps_loading) state = "loading";
  if (folder.locked) state += ", locked";
  const float right = paint_text_right(min, max, state, colours().dim, Font::caption) - px(12);
  paint_text(min, max, folder.holds_maps ? icon::kMap : icon::kLayers,
             folder.on ? colours().accent : colours().dim);
  paint_text(min + px(28, 0), {right, max.y},
             row.layer == kNoRecord ? std::string(file_name_of(folder.root))
                                    : layer_name(ui.tree(), row.layer),
             folder.on ? 0 : colours().dim, Font::strong);

  ImGui::SetCursorScreenPos({controls_left, middle});
  draw_lock(ui, row);
  ImGui::SameLine(0, 0);
  draw_order_and_removal(row, is_needed);
  ImGui::SetCursorScreenPos(start);
  ImGui::Dummy({1, px(kFolderRowHeight) - ImGui::GetStyle().ItemSpacing.y});
}

}  // namespace

void draw_stack_list(Ui& ui, const LayerSurvey& survey, std::string& selected) {
  const std::vector<Layer>& layers = ui.tree().layers();
  for (size_t index = ui.stack.size(); index-- > 0;) {
    FolderStack stack = ui.stack;
    const auto layer = std::ranges::find(layers, stack[index].root, &Layer::root);
    draw_stack_row(ui, survey,
                   {stack, index,
                    layer == layers.end() ? kNoRecord : static_cast<int>(layer - layers.begin())},
                   selected);
    if (stack != ui.stack) ui.requests.stack = std::move(stack);
  }
}

}  // namespace arcsmith
