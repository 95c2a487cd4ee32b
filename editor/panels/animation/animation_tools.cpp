#include <fmt/core.h>

#include <algorithm>

#include "editor/panels/animation/animation_grid.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/frame_grid_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/setting_fields.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/records/picture_report.hpp"
#include "workspace/outside_files.hpp"

// The edits of an AnimationGrid, and the buttons above it.
namespace arcsmith {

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
  const bool adds = icon_button(icon::kAdd, "Add a column", sheet.is_editable,
                                "At the end, with a face that you choose.");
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
  if (check_box("Each direction keeps its frames", keeps_directions_))
    keeps_directions_ = !keeps_directions_;
  ImGui::EndDisabled();
  tooltip(has_left_over ? "Delete the left-over frames first."
                        : "Repeats or drops rows, instead of dividing the same frames anew.");
  const std::string message = fmt::format("This would be {}.", grid_in_words(sheet.grid));
  const std::string answer = banner(icon::kInfo, colours().accent, message, {"Apply", "Cancel"});
  if (answer == "Apply")
    sheet.ui.submit(sheet.edits.set_facings(*tried_facings_, keeps_directions_));
  if (!answer.empty()) tried_facings_.reset();
}

}  // namespace arcsmith
