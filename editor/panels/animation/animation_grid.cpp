#include "editor/panels/animation/animation_grid.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/frame_grid_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

constexpr const char* kFramePayload = "frame of an animation";
constexpr const char* kColumnPayload = "column of an animation";

// As after Ctrl+P. From the menu or the Browser, Duplicate means the whole animation.
bool is_shortcut_of_no_pane() {
  const ImGuiWindow* focused = GImGui->NavWindow;
  return ImGui::GetIO().KeyCtrl &&
         (focused == nullptr || focused == GImGui->CurrentWindow->RootWindow || GImGui->NavId == 0);
}

}  // namespace

FrameGrid AnimationGrid::shown(Record animation, bool turnable) const {
  const FrameGrid own = grid_of(animation, turnable);
  return tried_facings_ ? with_facings(own, *tried_facings_, keeps_directions_) : own;
}

int AnimationGrid::selected_column(const FrameGrid& grid) const {
  return selected_ < grid.index(grid.rows(), 0) ? selected_ % grid.columns() : kNoRecord;
}

void AnimationGrid::select(const Sheet& sheet, int index) {
  selected_ = index;
  const FrameGrid& grid = sheet.grid;
  if (selected_column(grid) == kNoRecord) return;
  sheet.playback.pause_at(selected_column(grid));
  const std::vector<int> directions = grid.directions_of(index / grid.columns());
  if (!directions.empty() && std::ranges::count(directions, sheet.playback.direction) == 0)
    sheet.playback.direction = directions.front();
}

void AnimationGrid::draw_column_heads(const Sheet& sheet) {
  ImGui::Dummy(px(kFacingLabelWidth, 22));
  for (int column = 0; column < sheet.grid.columns(); ++column) {
    ImGui::SameLine(0, 0);
    const std::string number = std::to_string(column + 1);
    if (list_row(("Column " + number).c_str(), column == selected_column(sheet.grid), px(22),
                 px(kFrameCellWidth))) {
      select(sheet, column);
      next_selected_ = column;
    }
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    paint_text(min + px(6, 0), max, icon::kHandle, colours().dim, Font::caption);
    paint_text(min + px(34, 0), max, number, colours().dim);
    if (!sheet.is_editable) continue;
    if (!ImGui::IsDragDropActive()) tooltip("Drag it to move this frame in every facing.");
    offer_drag(kColumnPayload, column);
    if (const auto from = take_drag(kColumnPayload)) move_column(sheet, *from, column);
  }
}

void AnimationGrid::follow_keys(const Sheet& sheet) {
  if (sheet.ui.requests.take(Ask::definition))
    open_definition(sheet.ui, Kind::face, sheet.grid.frames[selected_]);
  if (!sheet.is_editable) return;
  picks_face_ = ImGui::IsKeyPressed(ImGuiKey_Enter, false);
  const int column = selected_column(sheet.grid);
  for (const auto& [key, step] :
       {std::pair(ImGuiKey_LeftArrow, -1), std::pair(ImGuiKey_RightArrow, 1)}) {
    if (ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiMod_Shift | key))
      move_frame(sheet, selected_, selected_ + step);
    if (column != kNoRecord && ImGui::Shortcut(ImGuiMod_Shift | key))
      move_column(sheet, column, column + step);
  }
  if (column != kNoRecord && ImGui::Shortcut(ImGuiKey_Delete)) delete_column(sheet);
}

void AnimationGrid::draw_cell(const Sheet& sheet, int index) {
  Ui& ui = sheet.ui;
  const std::string& face = sheet.grid.frames[index];
  const bool clicked = frame_cell(fmt::format("Frame {}", index + 1).c_str(),
                                  ui.sprites().of_face(ui.tree(), face), face, index == selected_);
  if (clicked || GImGui->NavJustMovedToId == ImGui::GetItemID()) select(sheet, index);
  if (!sheet.is_editable) return;
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    picks_face_ = true;
  if (!ui.requests.dropped_images.empty() &&
      ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax())) {
    putting_pictures(sheet, index)(ui, std::exchange(ui.requests.dropped_images, {}));
  }
  offer_drag(kFramePayload, index);
  if (const auto from = take_drag(kFramePayload)) move_frame(sheet, *from, index);
  if (const auto from = take_drag(kColumnPayload))
    move_column(sheet, *from, index % std::max(sheet.grid.columns(), 1));
  if (const auto dropped = dropped_record({Kind::face}))
    ui.submit(sheet.edits.set_frame(index, dropped->name));
}

void AnimationGrid::draw(Ui& ui, Record animation, bool turnable, Playback& playback) {
  const Sheet sheet{ui,
                    animation,
                    shown(animation, turnable),
                    {animation, turnable},
                    playback,
                    !tried_facings_ && can_edit(ui.tree(), animation.file->origin())};
  const FrameGrid& grid = sheet.grid;
  const std::optional<int> to_focus = std::exchange(next_selected_, std::nullopt);
  selected_ = std::clamp(to_focus.value_or(selected_), 0, std::max(grid.count() - 1, 0));
  const bool is_trying = tried_facings_.has_value();
  draw_tools(sheet);
  if (is_trying && tried_facings_) draw_facings_offer(sheet);
  if (grid.count() == 0) {
    empty_view("It has no frames. Add a column to give it one.");
    return;
  }
  if (!is_trying) draw_frame_tools(sheet);
  if (sheet.is_editable && !grid.left_over().empty() && grid.columns() > 0) {
    const std::string message =
        "The game never shows the " + counted_size(grid.left_over(), "frame") + " left over.";
    if (!banner(icon::kWarning, colours().error, message, {"Delete"}).empty())
      ui.submit(sheet.edits.delete_left_over());
  }
  const Pane pane("frames", {}, {}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  if (grid.columns() > 0) draw_column_heads(sheet);
  bool has_keyboard = false;
  draw_grid_rows(grid, [&](int index) {
    draw_cell(sheet, index);
    if (to_focus && index == selected_) ImGui::FocusItem();
    has_keyboard = has_keyboard || (ImGui::IsItemFocused() && index == selected_);
  });
  if (has_keyboard) follow_keys(sheet);
  if ((has_keyboard || is_shortcut_of_no_pane()) && sheet.is_editable &&
      selected_column(grid) != kNoRecord && ui.requests.take(Ask::duplicate)) {
    duplicate_column(sheet);
  }
  if (next_selected_ || picks_face_) redraw_in(0);
}

}  // namespace arcsmith
