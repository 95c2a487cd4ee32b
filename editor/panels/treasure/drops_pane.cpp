#include "drops_pane.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chances.hpp"
#include "comparison.hpp"
#include "controls.hpp"
#include "figures.hpp"
#include "job_view.hpp"
#include "lab_view.hpp"
#include "name_links.hpp"
#include "setting_fields.hpp"
#include "sprite_view.hpp"

namespace arcsmith {
namespace {

// "new" or "was 4.17%", if the chance has moved.
std::string change_since(const LootSample& before, const LootStates& states, const DropRow& row) {
  const auto was = std::ranges::find(before.rows, row.archetype, &DropRow::archetype);
  if (was == before.rows.end()) return Shift{{}, row.chance}.beyond_noise() ? "new" : "";
  return Shift{was->chance, row.chance}.beyond_noise() ? states.before_text(was->chance.value) : "";
}

void draw_drop(Ui& ui, const DropRow& row, const std::string& change) {
  if (list_row("##drop", false, px(36))) open_definition(ui, Kind::archetype, row.archetype);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax() - px(4, 0);
  paint_thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, row.archetype), min + px(0, 2),
                  px(32), icon::kHidden);
  const float split = change.empty() ? max.y : min.y + px(20);
  float left = paint_text_right(min, {max.x, split}, chance_text(row.chance), 0, Font::mono);
  if (!change.empty())
    left = std::min(left, paint_text_right({min.x, split - px(2)}, max, change, colours().accent,
                                           Font::caption));
  paint_text(min + px(40, 0), {left - px(8), max.y}, row.archetype);
  tooltip(fmt::format("{}\nAt least one: {}\n{} drops per roll", row.archetype,
                      precise_chance_text(row.chance.value), mean_text(row.drops)));
}

}  // namespace

Result<DropsPane::Drops> DropsPane::work_out(const Snapshot& tree, const Asked& asked,
                                             Progress& progress) {
  Result<QuickDrops> after = quick_drops(asked.states.after(tree), asked.loot, {progress});
  if (!after) return after.error();
  Drops drops{std::move(*after)};
  if (!asked.states.before) return drops;
  Result<QuickDrops> before = quick_drops(*asked.states.before, asked.loot, {progress});
  if (!before) return drops;
  drops.before = std::move(before->sample);
  drops.is_edited = !asked.states.tried &&
                    std::ranges::any_of(compare_drops(drops.before->rows, drops.after.sample.rows),
                                        &DropShift::beyond_noise);
  return drops;
}

void DropsPane::draw_rows(Ui& ui, const Drops& drops) const {
  // The button is under the rows, so that none of them moves when it comes.
  const float button_room = drops.is_edited ? ImGui::GetFrameHeightWithSpacing() : 0;
  {
    const Pane pane("drops", {0, std::max(ImGui::GetContentRegionAvail().y, px(144)) - button_room},
                    {});
    const std::vector<DropRow>& rows = drops.after.sample.rows;
    const LootStates& states = job_.outcome()->key.states;
    if (rows.empty()) empty_view("Nothing drops at this difficulty.");
    for_visible_rows(rows.size(), px(36), [&](size_t row) {
      draw_drop(ui, rows[row], drops.before ? change_since(*drops.before, states, rows[row]) : "");
    });
  }
  if (drops.is_edited && button(with_icon(icon::kLab, "Who else is affected?")))
    open_lab(ui, Lab::Page::compare);
}

void DropsPane::draw(Ui& ui, CaseKind kind, const std::string& name, const SnapshotPtr& tried) {
  label("Drops", 0, Font::strong);
  same_line_at_right(text_width("Difficulty", Font::caption) + px(60));
  draw_difficulty(ui);
  job_.update(ui, "Working out the drops", {{kind, name, ui.difficulty}, {ui, tried}}, work_out);
  draw_outcome(job_, [&](const Drops& drops) {
    const LootSample& sample = drops.after.sample;
    label(
        fmt::format("{}; {}", sample.exact ? "Exact" : counted(sample.rolls, "roll"),
                    drops.after.has_invisible ? "skills and spells last"
                                              : "nothing in " + percent_text(sample.nothing.value)),
        colours().dim, Font::caption);
    same_line_at_right(ImGui::GetFrameHeight() * (kind == CaseKind::list ? 1 : 2));
    if (kind != CaseKind::list) {
      if (icon_button(icon::kList, "Edit its treasure list"))
        open_definition(ui, Kind::list, list_rolled_by(ui.tree(), name));
      ImGui::SameLine(0, 0);
    }
    if (icon_button(icon::kLab, "Show in the loot lab", true, "Ctrl+L")) open_lab(ui);
    draw_rows(ui, drops);
  });
}

}  // namespace arcsmith
