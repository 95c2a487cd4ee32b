#include "editor/panels/creation/picture_tray.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/shared/creation/picture_picker.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/frame_grid_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/create/starting_points.hpp"
#include "formats/splices/face_edit.hpp"
#include "report/records/picture_report.hpp"
#include "workspace/outside_files.hpp"

namespace arcsmith {
namespace {

constexpr const char* kTrayPayload = "new picture";

}  // namespace

void PictureTray::add(Ui& ui, const std::vector<std::string>& paths) {
  std::vector<std::string> refusals;
  std::vector<Picture> added;
  for (const std::string& path : paths) {
    if (const Result<> fits =
            check_frame_count(static_cast<int>(set_.frames.size() + added.size()) + 1);
        !fits) {
      refusals.push_back(capitalised(fits.error().message));
      break;
    }
    Result<Picture> picture = read_picture(ui.platform().disk, path);
    if (!picture) {
      refusals.push_back(picture.error().message);
      continue;
    }
    added.push_back(std::move(*picture));
  }
  trouble_.clear();
  if (!added.empty()) take(std::move(added));
  if (!refusals.empty()) trouble_ = join(refusals, ".\n") + ".";
}

void PictureTray::take(std::vector<Picture> added) {
  const bool keeps_order = !set_.frames.empty() && (is_arranged_ || frame_size_);
  // The frames that were cut from a sheet now stand for themselves.
  if (keeps_order) sources_ = set_.frames;
  for (Picture& picture : place_pictures(std::move(added)).frames) {
    const auto same = std::ranges::find(sources_, picture.path, &Picture::path);
    (same != sources_.end() ? *same : sources_.emplace_back()) = std::move(picture);
  }
  frame_size_ =
      !keeps_order && sources_.size() == 1 ? likely_frame_size(sources_[0]) : std::nullopt;
  if (!keeps_order) return arrange();
  set_.frames = sources_;
  is_arranged_ = true;
}

void PictureTray::arrange() {
  Result<PictureSet> set =
      frame_size_ ? cut_into_frames(sources_[0], *frame_size_) : place_pictures(sources_);
  trouble_ = set ? "" : set.error().message + ".";
  set_ = set ? std::move(*set) : PictureSet{sources_};
  selected_ = 0;
  is_arranged_ = false;
}

void PictureTray::offer_choice(Ui& ui) const {
  choose_pictures(
      ui, true,
      [](Ui& later, std::vector<std::string> paths) { later.drop_images(std::move(paths)); },
      sources_.empty() ? "" : std::string(folder_of(sources_.back().path)));
}

void PictureTray::draw_sheet_fields() {
  form_label("This is");
  const std::optional<ImageSize> before = frame_size_;
  if (const auto clicked = segments({"One picture", "A sheet of frames"}, frame_size_ ? 1 : 0)) {
    const ImageSize guess =
        likely_frame_size(sources_[0]).value_or(ImageSize{kTilePixels, kTilePixels});
    frame_size_ = *clicked == 1 ? std::optional(guess) : std::nullopt;
  }
  if (frame_size_) {
    form_label("Each frame");
    const auto [width, height] = sources_[0].size;
    number_setting("Width", frame_size_->width, 1, width, px(52), "In pixels.");
    ImGui::SameLine();
    number_setting("Height", frame_size_->height, 1, height, px(52), "In pixels.");
  }
  if (frame_size_ != before) arrange();
}

void PictureTray::draw_tools(Ui& ui) {
  form_label("Facings", "Each gets an equal share of the pictures.");
  if (const auto chosen = facings_choice(set_.facings)) {
    set_.facings = *chosen;
    is_arranged_ = true;
  }
  ImGui::SameLine();
  if (icon_button(icon::kNewPicture, "Add pictures")) offer_choice(ui);
  const int last = static_cast<int>(set_.frames.size()) - 1;
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kBack, "Move earlier", selected_ > 0, "Shift+Left"))
    moving_to_ = selected_ - 1;
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kJump, "Move later", selected_ < last, "Shift+Right"))
    moving_to_ = selected_ + 1;
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kDelete, "Leave this picture out", true, "Delete")) moving_to_ = kNoRecord;
}

void PictureTray::draw_frame(Ui& ui, int index) {
  const IdScope id(index);
  const Picture& picture = set_.frames[index];
  const std::string name = fmt::format("Picture {}", index + 1);
  frame_cell(name.c_str(), ui.sprites().of_image(ui.tree(), *picture.image),
             file_name_of(picture.path), index == selected_);
  if (index == selected_ && std::exchange(focus_selected_, false)) ImGui::FocusItem();
  if (ImGui::IsItemFocused() && !moving_to_ && !focus_selected_) {
    selected_ = index;
    if (ImGui::Shortcut(ImGuiMod_Shift | ImGuiKey_LeftArrow)) moving_to_ = std::max(index - 1, 0);
    if (ImGui::Shortcut(ImGuiMod_Shift | ImGuiKey_RightArrow))
      moving_to_ = std::min(index + 1, static_cast<int>(set_.frames.size()) - 1);
    if (ImGui::Shortcut(ImGuiKey_Delete)) moving_to_ = kNoRecord;
  }
  offer_drag(kTrayPayload, index);
  if (const auto from = take_drag(kTrayPayload); from && *from < std::ssize(set_.frames)) {
    selected_ = *from;
    moving_to_ = index;
  }
}

void PictureTray::draw(Ui& ui) {
  if (set_.frames.empty()) {
    form_label("Pictures");
    if (button(with_icon(icon::kNewPicture, "Choose pictures..."))) offer_choice(ui);
    ImGui::SameLine();
    label("or drop PNG files on the window", colours().dim);
  } else {
    draw_tools(ui);
    if (sources_.size() == 1 && sources_[0].size != ImageSize{kTilePixels, kTilePixels})
      draw_sheet_fields();
    const FrameGrid shown = grid_of_pictures(set_);
    const Pane pane("pictures", {0, std::min(height_of_rows(shown), px(300))}, {}, 0,
                    ImGuiWindowFlags_HorizontalScrollbar);
    draw_grid_rows(shown, [&](int index) { draw_frame(ui, index); });
  }
  if (!trouble_.empty()) paragraph(trouble_, colours().error, Font::caption);

  const std::optional<int> to = std::exchange(moving_to_, std::nullopt);
  if (!to) return;
  Picture moved = std::move(set_.frames[selected_]);
  set_.frames.erase(set_.frames.begin() + selected_);
  if (*to == kNoRecord) {
    std::erase_if(sources_, [&](const Picture& source) {
      return source.path == moved.path || set_.frames.empty();
    });
    selected_ = std::max(std::min(selected_, static_cast<int>(set_.frames.size()) - 1), 0);
  } else {
    set_.frames.insert(set_.frames.begin() + *to, std::move(moved));
    selected_ = *to;
    is_arranged_ = true;
  }
  focus_selected_ = true;
  redraw_in(0);
}

}  // namespace arcsmith
