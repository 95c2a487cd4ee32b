#include "editor/panels/inspector/power_section.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/words/figures.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

void draw_power_figure(std::string_view caption, int64_t figure, ImU32 colour, float width) {
  ImGui::Dummy({width, px(56)});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled(min, max, colours().control, px(4));
  paint_text(min + px(10, 4), {max.x - px(4), min.y + px(24)}, caption, colours().dim,
             Font::caption);
  paint_text(min + px(10, 22), max - px(4, 4), with_thousands(figure), colour, Font::title);
}

}  // namespace

void draw_power_section(Ui& ui, Record item, PowerRules& rules) {
  const ItemPower power = item_power_of(load_object(ui.tree(), item), rules);
  const float room = ImGui::GetContentRegionAvail().x - px(20);
  const float quarter = (room - px(12)) / 4;
  ImGui::Indent(px(20));
  draw_power_figure("Enchantments", power.count, 0, quarter);
  ImGui::SameLine(0, px(4));
  draw_power_figure(power.extrapolated ? "Extrapolated" : "Computed", power.computed, 0, quarter);
  ImGui::SameLine(0, px(4));
  draw_power_figure("Stored", power.stored, power.stored == power.computed ? 0 : colours().warning,
                    quarter);
  ImGui::SameLine(0, px(4));
  draw_power_figure("Level needed", power.level_needed, 0, quarter);
  tooltip(
      "Only the stored power counts in play. All that a player wears may add up to their level.");
  if (power.parts.empty()) label("Nothing on it counts as an enchantment.", colours().dim);
  for (const ItemPower::Part& part : power.parts) {
    if (&part != power.parts.data()) same_line_if_fits(text_width(part.label) + px(44));
    label(part.label, colours().dim);
    ImGui::SameLine(0, px(4));
    label(with_sign(part.count) + " ", 0, Font::mono);
  }
  if (const auto clicked = segments({"Server rules", "2005 manual"}, static_cast<int>(rules)))
    rules = static_cast<PowerRules>(*clicked);
  same_line_at_right(button_width("Use computed"));
  if (button("Use computed",
             power.stored != power.computed && can_edit(ui.tree(), item.file->origin()))) {
    ui.submit(set_field(ui.tree(), item, ItemPower::kStoredKey, std::to_string(power.computed)));
  }
  ImGui::Unindent(px(20));
}

}  // namespace arcsmith
