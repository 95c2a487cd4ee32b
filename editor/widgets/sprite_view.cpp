#include "editor/widgets/sprite_view.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

void paint_checker(ImVec2 min, ImVec2 max) {
  const float side = px(8);
  canvas().AddRectFilled(min, max, blend(colours().pane, colours().text, 0.09F));
  for (int row = 0; min.y + static_cast<float>(row) * side < max.y; ++row) {
    for (int column = row % 2; min.x + static_cast<float>(column) * side < max.x; column += 2) {
      const ImVec2 corner =
          min + ImVec2(static_cast<float>(column), static_cast<float>(row)) * side;
      canvas().AddRectFilled(corner, ImMin(corner + ImVec2(side, side), max),
                             faded(colours().text, 0.035F));
    }
  }
}

void paint_crossed_box(ImVec2 min, ImVec2 max) {
  const ImU32 colour = faded(colours().dim, 0.6F);
  canvas().AddRect(min, max, colour);
  canvas().AddLine(min, max - ImVec2(1, 1), colour);
  canvas().AddLine({min.x, max.y - 1}, {max.x - 1, min.y}, colour);
}

void paint_texture(const Result<Texture>& texture, ImVec2 min, float side) {
  min = ImTrunc(min);
  const ImVec2 max = min + ImVec2(side, side);
  if (!texture) return paint_crossed_box(min + px(2, 2), max - px(2, 2));
  const float fit = side / std::max(texture->size.x, texture->size.y);
  const ImVec2 size = texture->size * (fit >= 1 ? std::floor(fit) : fit);
  const ImVec2 corner = min + ImTrunc((ImVec2(side, side) - size) / 2);
  paint_checker(min, max);
  canvas().AddImage(texture->id, corner, corner + size, {0, 0}, {1, 1},
                    ImGui::GetColorU32(IM_COL32_WHITE));
}

void paint_thumbnail(Ui& ui, std::string_view face, ImVec2 min, float side, const char* icon) {
  min = ImTrunc(min);
  const ImVec2 max = min + ImVec2(side, side);
  if (!ImGui::IsRectVisible(min, max)) return;
  if (face.empty()) {
    if (icon != nullptr)
      paint_text(min + ImVec2((side - text_width(icon)) / 2, 0), max, icon, colours().dim);
    return;
  }
  paint_texture(ui.sprites().of_face(ui.tree(), face), min, side);
}

void paint_archetype(Ui& ui, std::string_view name, ImVec2 min, float side) {
  paint_thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, name), min, side, icon::kHidden);
}

void thumbnail(Ui& ui, std::string_view face, float side, const char* icon) {
  ImGui::Dummy({side, side});
  paint_thumbnail(ui, face, ImGui::GetItemRectMin(), side, icon);
}

const char* icon_of(Kind kind) {
  if (kind == Kind::list) return icon::kList;
  if (kind == Kind::artifact) return icon::kArtifact;
  if (kind == Kind::map) return icon::kMap;
  if (kind == Kind::quest) return icon::kQuest;
  if (kind == Kind::dialog) return icon::kSay;
  if (kind == Kind::formula) return icon::kFormula;
  if (kind == Kind::animation) return icon::kAnimation;
  if (kind == Kind::face || kind == Kind::image) return icon::kFace;
  return kind == Kind::archetype ? icon::kArchetype : icon::kFile;
}

}  // namespace arcsmith
