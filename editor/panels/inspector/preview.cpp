#include "editor/panels/inspector/preview.hpp"

#include <imgui_internal.h>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/records/object_report.hpp"

namespace arcsmith {
namespace {

void draw_links_to_looks(Ui& ui, const Appearance::Tile& head) {
  const bool has_animation = !head.animation.empty();
  same_line_at_right(ImGui::GetFrameHeight() * (has_animation ? 2 : 1));
  if (icon_button(icon::kFace, "Open its face", !head.face.empty(), head.face))
    open_definition(ui, Kind::face, head.face);
  if (!has_animation) return;
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kAnimation, "Open its animation", true, head.animation))
    open_definition(ui, Kind::animation, head.animation);
}

}  // namespace

Record Preview::draw_stage(Ui& ui, const Appearance& look, Record selected) {
  const ImVec2 room{ImGui::GetContentRegionAvail().x,
                    px(look.rows > 1 && ImGui::GetWindowHeight() > px(700) ? 208 : 144)};
  const bool clicked = ImGui::InvisibleButton("##Stage", ImMax(room, {1, 1}));
  paint_checker(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const Stage stage(ui, ui.tree(), look, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  trouble_ = stage.paint(playback_);
  Record hit;
  for (const Appearance::Tile& tile : look.tiles) {
    const ImVec2 min = stage.corner_of(tile.x, tile.y);
    const ImVec2 max = stage.corner_of(tile.x + 1, tile.y + 1);
    const bool hovered =
        look.tiles.size() > 1 && ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(min, max);
    if (hovered) tooltip(tile.object.object_name());
    if (hovered && clicked) hit = tile.object;
    const bool is_chosen_part = tile.object == selected && &tile != look.tiles.data();
    if (hovered || is_chosen_part)
      ImGui::GetWindowDrawList()->AddRect(min, max, colours().accent, 0, 0, px(2));
  }
  return hit;
}

Record Preview::draw(Ui& ui, Record head, Record selected) {
  const Appearance& look =
      look_.get(ui.snapshot(), head, [&] { return appearance_of(ui.tree(), head); });
  if (look.tiles.size() > 1 && !shows_parts_) shows_parts_ = true;
  if (const auto clicked = segments({"Preview", "Parts"}, shows_parts_ == true ? 1 : 0))
    shows_parts_ = *clicked == 1;
  draw_links_to_looks(ui, look.tiles.front());
  if (shows_parts_ != true && look.tiles.size() == 1 && look.tiles[0].face.empty()) {
    paragraph("It has no picture. Give it one under Looks.", colours().dim);
    return {};
  }
  playback_.advance(look);
  const Record clicked = shows_parts_ == true ? parts_.draw(ui, look, playback_, selected)
                                              : draw_stage(ui, look, selected);
  playback_.draw_controls(look, false);
  paragraph(capitalised(appearance_in_words(look)), colours().dim, Font::caption);
  const std::string& trouble = shows_parts_ == true ? parts_.trouble() : trouble_;
  if (!trouble.empty()) paragraph(trouble, colours().warning, Font::caption);
  return clicked;
}

}  // namespace arcsmith
