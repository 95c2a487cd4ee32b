#include "editor/widgets/setting_fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "game/loot/loot_case.hpp"

namespace arcsmith {

void number_setting(const char* name, int64_t& number, int64_t least, int64_t most, float width,
                    std::string_view help) {
  label(name, colours().dim, Font::caption);
  ImGui::SameLine();
  const Typed typed = value_input(fmt::format("##{}", name).c_str(), std::to_string(number), "",
                                  InputKind::integer, width);
  tooltip(help);
  if (typed.is == Typed::Is::nothing) return;
  if (const auto parsed = parse_integer(look().typing.text))
    number = std::clamp(*parsed, least, most);
}

void draw_difficulty(Ui& ui) {
  int64_t difficulty = ui.difficulty;
  number_setting("Difficulty", difficulty, 0, LootCase::kMostDifficulty, px(52),
                 "That of the map. Up and Down step it.");
  ui.difficulty = static_cast<int>(difficulty);
}

bool record_button(Ui& ui, const char* id, Kind kind, std::string_view name, std::string_view hint,
                   float width) {
  const bool clicked = ImGui::Button(id, {width, ImGui::GetFrameHeight()});
  ImVec2 min = ImGui::GetItemRectMin() + px(4, 0);
  const ImVec2 max = ImGui::GetItemRectMax();
  const float arrow_left =
      paint_text_right(min, max - px(4, 0), icon::kExpanded, colours().dim, Font::body);
  if (!name.empty()) {
    paint_thumbnail(ui, kind == Kind::list ? "" : face_for_name(ui.tree(), kind, name),
                    min + px(0, 2), px(24), icon_of(kind));
    min.x += px(28);
  }
  const bool is_cut = paint_text(min + px(4, 0), {arrow_left, max.y}, name.empty() ? hint : name,
                                 name.empty() ? colours().dim : 0);
  tooltip(is_cut ? name : hint);
  return clicked;
}

}  // namespace arcsmith
