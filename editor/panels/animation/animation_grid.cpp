#include "editor/panels/animation/animation_grid.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/foot.hpp"
#include "editor/widgets/frame_grid_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/records/picture_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/outside_files.hpp"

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

bool asks_to_delete_left_over(const FrameGrid& grid) {
  const std::string message =
      "The game never shows the " + counted_size(grid.left_over(), "frame") + " left over.";
  return !banner(icon::kWarning, colours().error, message, {"Delete"}).empty();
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
    const auto [min, max] = item_box();
    paint_text(min + px(6, 0), max, icon::kHandle, colours().dim, Font::caption);
    paint_text(min + px(34, 0), max, number, colours().dim);
    if (!sheet.is_editable) continue;
    if (!ImGui::IsDragDropActive()) tooltip("Drag it to move this frame in every facing.");
    offer_drag(kColumnPayload, column);
    if (const auto from = take_drag(kColumnPayload)) move_column(sheet, *from, column);
  }
}

void AnimationGrid::follow_keys(const Sheet& sheet) {
  if (sheet.ui.take(Ask::definition))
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
  if (ui.dropped_image_count() > 0 &&
      ImGui::IsMouseHoveringRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax())) {
    putting_pictures(sheet, index)(ui, ui.take_dropped_images());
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
  const float foot = draw_at_foot([&] {
    if (is_trying && tried_facings_) draw_facings_offer(sheet);
    if (sheet.is_editable && !grid.left_over().empty() && grid.columns() > 0 &&
        asks_to_delete_left_over(grid))
      ui.submit(sheet.edits.delete_left_over());
  });
  if (grid.count() == 0) {
    empty_view("It has no frames. Add a column to give it one.");
    return;
  }
  draw_frame_tools(sheet);
  const Pane pane("frames", {0, -foot}, {}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  if (grid.columns() > 0) draw_column_heads(sheet);
  bool has_keyboard = false;
  draw_grid_rows(grid, [&](int index) {
    draw_cell(sheet, index);
    if (to_focus && index == selected_) ImGui::FocusItem();
    has_keyboard = has_keyboard || (ImGui::IsItemFocused() && index == selected_);
  });
  if (has_keyboard) follow_keys(sheet);
  if ((has_keyboard || is_shortcut_of_no_pane()) && sheet.is_editable &&
      selected_column(grid) != kNoRecord && ui.take(Ask::duplicate)) {
    duplicate_column(sheet);
  }
  if (next_selected_ || picks_face_) redraw_in(0);
}

TakePictures AnimationGrid::putting_pictures(const Sheet& sheet, int index) {
  return [place = place_of(Kind::animation, sheet.animation), turnable = sheet.grid.turnable,
          index](Ui& ui, const std::vector<std::string>& paths) {
    const Record now = find_record(ui.tree(), place);
    const Result<std::vector<Picture>> pictures = read_pictures(ui.platform().disk, paths);
    if (!now) return;
    ui.submit(pictures ? AnimationEdits(now, turnable)
                             .set_pictures(ui.tree(), index, place_pictures(*pictures).frames)
                       : pictures.error());
  };
}

void AnimationGrid::duplicate_column(const Sheet& sheet) {
  sheet.ui.submit(sheet.edits.duplicate_column(selected_column(sheet.grid)));
  next_selected_ = selected_ + selected_ / sheet.grid.columns() + 1;
}

void AnimationGrid::delete_column(const Sheet& sheet) {
  const int column = selected_column(sheet.grid);
  const int left = sheet.grid.columns() - 1;
  sheet.ui.submit(sheet.edits.delete_column(column));
  if (left > 0) next_selected_ = selected_ / (left + 1) * left + std::min(column, left - 1);
}

void AnimationGrid::move_column(const Sheet& sheet, int from, int to) {
  if (to < 0 || to >= sheet.grid.columns()) return;
  sheet.ui.submit(sheet.edits.move_column(from, to));
  next_selected_ =
      sheet.grid.index(std::min(selected_ / sheet.grid.columns(), sheet.grid.rows() - 1), to);
}

void AnimationGrid::move_frame(const Sheet& sheet, int from, int to) {
  if (to < 0 || to >= sheet.grid.count()) return;
  sheet.ui.submit(sheet.edits.move_frame(from, to));
  next_selected_ = to;
}

void AnimationGrid::draw_frame_tools(const Sheet& sheet) {
  const IdScope id("frame");
  const std::string& face = sheet.grid.frames[selected_];
  label("Frame", colours().dim, Font::body, px(kFacingLabelWidth - 8));
  ImGui::SameLine();
  ImGui::BeginDisabled(!sheet.is_editable);
  const float room = ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - px(4);
  const bool clicked = record_button(sheet.ui, "##Frame", Kind::face, face, "Another face (Enter)",
                                     std::clamp(room, px(60), px(260)));
  ImGui::EndDisabled();
  if (const auto chosen = picker_.for_field(sheet.ui, clicked || std::exchange(picks_face_, false),
                                            schema().field("face"))) {
    sheet.ui.submit(sheet.edits.set_frame(selected_, *chosen));
    next_selected_ = selected_;
  }
  ImGui::SameLine(0, px(4));
  if (icon_button(icon::kNewPicture, "Use a PNG file", sheet.is_editable,
                  "Or drop one on a frame. Several fill the frames after it.")) {
    choose_pictures(sheet.ui, true, putting_pictures(sheet, selected_));
  }
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kJump, "Open this face", true, "F12"))
    open_definition(sheet.ui, Kind::face, face);
}

void AnimationGrid::draw_tools(const Sheet& sheet) {
  const FrameGrid& grid = sheet.grid;
  label("Facings", colours().dim, Font::body, px(kFacingLabelWidth - 8));
  ImGui::SameLine();
  ImGui::BeginDisabled(!can_edit(sheet.ui.tree(), sheet.animation.file->origin()));
  if (const auto chosen = facings_choice(grid.facings))
    tried_facings_ = *chosen != sheet.animation.animation().facings ? chosen : std::nullopt;
  ImGui::EndDisabled();
  ImGui::SameLine(0, px(16));
  label("Column", colours().dim);
  ImGui::SameLine();
  const int column = selected_column(grid);
  const bool has_column = sheet.is_editable && column != kNoRecord;
  const bool adds =
      icon_button(icon::kAdd, "Add a column", sheet.is_editable,
                  "Adds a frame at the end of each facing, with a face that you choose.");
  if (const auto chosen = picker_.for_field(sheet.ui, adds, schema().field("face"))) {
    sheet.ui.submit(sheet.edits.add_column(*chosen));
    next_selected_ = grid.columns();
  }
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kCopy, "Duplicate the column", has_column, "Ctrl+D"))
    duplicate_column(sheet);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kBack, "Move the column left", has_column && column > 0, "Shift+Left"))
    move_column(sheet, column, column - 1);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kJump, "Move the column right", has_column && column + 1 < grid.columns(),
                  "Shift+Right")) {
    move_column(sheet, column, column + 1);
  }
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kDelete, "Delete the column", has_column && grid.columns() > 1, "Delete"))
    delete_column(sheet);
}

void AnimationGrid::draw_facings_offer(const Sheet& sheet) {
  const bool has_left_over = !grid_of(sheet.animation, sheet.grid.turnable).left_over().empty();
  ImGui::BeginDisabled(has_left_over);
  keeps_directions_ = keeps_directions_ && !has_left_over;
  toggle_box("Each direction keeps its frames", keeps_directions_);
  ImGui::EndDisabled();
  tooltip(has_left_over ? "Delete the left-over frames first."
                        : "When the number of facings changes, rows are repeated or dropped. "
                          "Otherwise the same frames are shared out among the new facings.");
  gap(6);
  const std::string message = fmt::format("This would be {}.", grid_in_words(sheet.grid));
  const std::string answer = banner(icon::kInfo, colours().accent, message, {"Apply", "Cancel"});
  if (answer == "Apply")
    sheet.ui.submit(sheet.edits.set_facings(*tried_facings_, keeps_directions_));
  if (!answer.empty()) tried_facings_.reset();
}

}  // namespace arcsmith
