#include "editor/panels/animation/face_side.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/frame_grid_view.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/playback.hpp"
#include "edits/create/proposals.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

void FaceSide::draw_stage(Ui& ui, const std::string& face) {
  label("On the map", 0, Font::strong);
  same_line_at_right(check_box_width("Repeat"));
  if (check_box("Repeat", repeats_)) repeats_ = !repeats_;
  tooltip("Lays it side by side, to show the seams of a floor or a wall.");
  ImGui::Dummy(
      {ImGui::GetContentRegionAvail().x, px(ImGui::GetWindowHeight() > px(500) ? 176 : 112)});
  const Appearance look{.tiles = {{.face = face}}, .one_picture = true};
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const Stage stage(ui, ui.tree(), look, min, max);
  stage.paint_floor(floor_.face());
  if (repeats_) {
    stage.paint_floor(face);
  } else {
    stage.paint(Playback());
  }
  floor_.draw(ui);
}

void FaceSide::draw(Ui& ui, const std::string& face) {
  draw_stage(ui, face);
  const std::vector<std::string>& family =
      family_.get(ui.snapshot(), face, [&] { return faces_named_like(ui.tree(), face); });
  if (family.size() < 2) return;
  gap(8);
  horizontal_rule();
  label(fmt::format("{} of {}", counted_size(family, "face"), stem_of_face(face)), 0, Font::strong);
  const int across =
      std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / px(kFrameCellWidth)), 1);
  for (int index = 0; index < std::ssize(family); ++index) {
    const IdScope id(index);
    const std::string& other = family[index];
    if (index % across > 0) ImGui::SameLine(0, 0);
    if (frame_cell("##Face of that name", ui.sprites().of_face(ui.tree(), other), other,
                   other == face))
      ui.open(Kind::face, other);
  }
}

}  // namespace arcsmith
