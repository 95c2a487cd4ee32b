#include "animation_grid.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "controls.hpp"
#include "copy_on_edit.hpp"
#include "figures.hpp"
#include "frame_grid_view.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "panes.hpp"
#include "picture_files.hpp"
#include "picture_picker.hpp"
#include "picture_report.hpp"
#include "setting_fields.hpp"

namespace arcsmith {
namespace {

constexpr const char* kFramePayload = "frame of an animation";
constexpr const char* kColumnPayload = "column of an animation";

// For files that are dropped on a frame or chosen for it.
TakePictures putting_pictures(Record animation, bool turnable, int index) {
  return [place = place_of(Kind::animation, animation), turnable, index](
             Ui& ui, const std::vector<std::string>& paths) {
    const Record now = find_record(ui.tree(), place);
    const Result<std::vector<Picture>> pictures = read_pictures(ui.platform().disk, paths);
    if (!now) return;
    ui.submit(pictures ? AnimationEdits(now, turnable)
                             .set_pictures(ui.tree(), index, place_pictures(*pictures).frames)
                       : pictures.error());
  };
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

void AnimationGrid::duplicate_column(const Sheet& sheet) {
  sheet.ui.submit(sheet.edits.duplicate_column(selected_column(sheet.grid)));
  selected_ += selected_ / sheet.grid.columns() + 1;
  focus_selected_ = true;
}

void AnimationGrid::delete_column(const Sheet& sheet) {
  const int column = selected_column(sheet.grid);
  const int left = sheet.grid.columns() - 1;
  sheet.ui.submit(sheet.edits.delete_column(column));
  if (left > 0) selected_ = selected_ / (left + 1) * left + std::min(column, left - 1);
  focus_selected_ = true;
}

void AnimationGrid::move_column(const Sheet& sheet, int from, int to) {
  if (to < 0 || to >= sheet.grid.columns()) return;
  sheet.ui.submit(sheet.edits.move_column(from, to));
  selected_ = sheet.grid.index(std::min(selected_ / sheet.grid.columns(), sheet.grid.rows() - 1), to);
  focus_selected_ = true;
}

void AnimationGrid::move_frame(const Sheet& sheet, int from, int to) {
  if (to < 0 || to >= sheet.grid.count()) return;
  sheet.ui.submit(sheet.edits.move_frame(from, to));
  selected_ = to;
  focus_selected_ = true;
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
    focus_selected_ = true;
  }
  ImGui::SameLine(0, px(4));
  if (icon_button(icon::kNewPicture, "Use a PNG file", sheet.is_editable,
                  "Or drop one on a frame. Several fill the frames after it.")) {
    choose_pictures(sheet.ui, true,
                    putting_pictures(sheet.animation, sheet.grid.turnable, selected_));
  }
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kJump, "Open this face", true, "F12"))
    sheet.ui.open(place_of_face(sheet.ui.tree(), face));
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
  const bool adds = icon_button(icon::kAdd, "Add a column", sheet.is_editable,
                                "At the end, with a face that you choose.");
  if (const auto chosen = picker_.for_field(sheet.ui, adds, schema().field("face"))) {
    sheet.ui.submit(sheet.edits.add_column(*chosen));
    selected_ = grid.columns();
  }
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kCopy, "Duplicate the column", has_column, "Ctrl+D")) duplicate_column(sheet);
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
  if (check_box("Each direction keeps its frames", keeps_directions_))
    keeps_directions_ = !keeps_directions_;
  tooltip("Repeats or drops rows, instead of dividing the same frames anew.");
  const std::string message = fmt::format("This would be {}.", grid_in_words(sheet.grid));
  const std::string answer = banner(icon::kInfo, colours().accent, message, {"Apply", "Cancel"});
  if (answer == "Apply") sheet.ui.submit(sheet.edits.set_facings(*tried_facings_, keeps_directions_));
  if (!answer.empty()) tried_facings_.reset();
}

void AnimationGrid::draw_column_heads(const Sheet& sheet) {
  const int playing = static_cast<int>(sheet.playback.column(sheet.grid.columns()));
  ImGui::Dummy(px(kFacingLabelWidth, 22));
  for (int column = 0; column < sheet.grid.columns(); ++column) {
    ImGui::SameLine(0, 0);
    const std::string number = std::to_string(column + 1);
    if (list_row(("Column " + number).c_str(), column == selected_column(sheet.grid), px(22),
                 px(kFrameCellWidth))) {
      select(sheet, column);
      focus_selected_ = true;
    }
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    paint_text(min + px(6, 0), max, icon::kHandle, colours().dim, Font::caption);
    paint_text(min + px(34, 0), max, number, column == playing ? colours().accent : colours().dim,
               column == playing ? Font::strong : Font::body);
    if (!sheet.is_editable) continue;
    if (!ImGui::IsDragDropActive()) tooltip("Drag it to move this frame in every facing.");
    offer_drag(kColumnPayload, column);
    if (const auto from = take_drag(kColumnPayload)) move_column(sheet, *from, column);
  }
}

void AnimationGrid::follow_keys(const Sheet& sheet) {
  if (sheet.ui.requests.take(Ask::definition))
    sheet.ui.open(place_of_face(sheet.ui.tree(), sheet.grid.frames[selected_]));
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
  if (column == kNoRecord) return;
  if (sheet.ui.requests.take(Ask::duplicate)) duplicate_column(sheet);
  if (ImGui::Shortcut(ImGuiKey_Delete)) delete_column(sheet);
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
    putting_pictures(sheet.animation, sheet.grid.turnable, index)(
        ui, std::exchange(ui.requests.dropped_images, {}));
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
  // An edit of this frame has already moved `selected_` to where it will be in the next.
  const int was_selected = selected_ = std::clamp(selected_, 0, std::max(grid.count() - 1, 0));
  const bool wants_focus = std::exchange(focus_selected_, false);
  draw_tools(sheet);
  const int next_selected = std::exchange(selected_, was_selected);
  if (grid.count() == 0) {
    empty_view("It has no frames. Add a column to give it one.");
    return;
  }
  if (tried_facings_) {
    draw_facings_offer(sheet);
  } else {
    draw_frame_tools(sheet);
  }
  if (sheet.is_editable && !grid.left_over().empty() && grid.columns() > 0) {
    const std::string message = "The game never shows the " + counted_size(grid.left_over(), "frame") + " left over.";
    if (!banner(icon::kWarning, colours().error, message, {"Delete"}).empty())
      ui.submit(sheet.edits.delete_left_over());
  }
  const Pane pane("frames", {}, {}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  if (grid.columns() > 0) draw_column_heads(sheet);
  bool has_keyboard = false;
  draw_grid_rows(grid, [&](int index) {
    draw_cell(sheet, index);
    if (index == was_selected && wants_focus) ImGui::FocusItem();
    has_keyboard = has_keyboard || (ImGui::IsItemFocused() && index == selected_);
  });
  if (has_keyboard) follow_keys(sheet);
  if (next_selected != was_selected) selected_ = next_selected;
  if (focus_selected_ || picks_face_) redraw_in(0);
}

}  // namespace arcsmith
