#include "editor/shared/loot/drops_pane.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "game/loot/comparison.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// "new" or "was 4.17%", if the chance has moved.
std::string change_since(const LootSample& before, const LootStates& states, const DropRow& row) {
  const std::vector<DropRow>& rows = row.kept == Kept::no ? before.rows : before.abilities;
  const auto was = std::ranges::find(rows, row.archetype, &DropRow::archetype);
  if (was == rows.end()) return Shift{{}, row.chance}.beyond_noise() ? "new" : "";
  return Shift{was->chance, row.chance}.beyond_noise() ? states.before_text(was->chance.value) : "";
}

void draw_drop(Ui& ui, const DropRow& row, const std::string& change) {
  if (list_row("##drop", false, px(36))) open_definition(ui, Kind::archetype, row.archetype);
  const auto [min, max] = item_box(0, 4);
  paint_archetype(ui, row.archetype, min + px(0, 2));
  const float split = change.empty() ? max.y : min.y + px(20);
  float left = paint_text_right(min, {max.x, split}, chance_text(row.chance), 0, Font::mono);
  if (!change.empty())
    left = std::min(left, paint_text_right({min.x, split - px(2)}, max, change, colours().accent,
                                           Font::caption));
  const bool is_kept = row.kept != Kept::no;
  paint_text(min + px(40, 0), {left - px(8), is_kept ? min.y + px(20) : max.y}, row.archetype);
  if (is_kept)
    paint_text(min + px(40, 18), {left - px(8), max.y}, "Not dropped", colours().dim,
               Font::caption);
  tooltip(fmt::format("{}\nAt least one: {}\n{}", row.archetype,
                      precise_chance_text(row.chance.value),
                      row.kept == Kept::no ? mean_text(row.drops) + " drops per roll"
                                           : fmt::format("Not dropped: {}", kept_text(row.kept))));
}

void draw_sample_caption(const LootSample& sample, float width = 0) {
  const std::string text = sample.nothing.value == 0
                               ? "Something always drops"
                               : "Nothing drops in " + percent_text(sample.nothing.value);
  ImGui::Dummy({width > 0 ? width : ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  paint_on_item(0, text + (sample.exact ? "" : " (sampled)"), colours().dim, Font::caption);
  tooltip(sample.exact ? text + ". The chances are exact."
                       : fmt::format("{}. The chances are estimated from {}.", text,
                                     counted(sample.rolls, "roll")));
}

}  // namespace

Result<DropsPane::Drops> DropsPane::work_out(const Snapshot& tree, const Asked& asked,
                                             Progress& progress) {
  Result<LootSample> after = quick_drops(asked.states.after(tree), asked.loot, {progress});
  if (!after) return after.error();
  Drops drops{std::move(*after)};
  if (!asked.states.before) return drops;
  Result<LootSample> before = quick_drops(*asked.states.before, asked.loot, {progress});
  if (!before) return drops;
  drops.before = std::move(*before);
  const LootComparison moved = compare_loot(*drops.before, drops.after);
  drops.is_edited =
      !asked.states.tried && (std::ranges::any_of(moved.drops, &DropShift::beyond_noise) ||
                              std::ranges::any_of(moved.abilities, &DropShift::beyond_noise));
  return drops;
}

void DropsPane::draw_rows(Ui& ui, const Drops& drops) const {
  // The button is under the rows, so that none of them moves when it comes.
  const float button_room = drops.is_edited ? ImGui::GetFrameHeightWithSpacing() : 0;
  {
    const Pane pane("drops", {0, std::max(ImGui::GetContentRegionAvail().y, px(144)) - button_room},
                    {});
    const std::vector<DropRow>& rows = drops.after.rows;
    const std::vector<DropRow>& abilities = drops.after.abilities;
    const LootStates& states = job_.outcome()->key.states;
    const size_t count = rows.size() + abilities.size();
    if (count == 0) empty_view("Nothing drops at this difficulty.");
    for_visible_rows(count, px(36), [&](size_t place) {
      const DropRow& row = place < rows.size() ? rows[place] : abilities[place - rows.size()];
      draw_drop(ui, row, drops.before ? change_since(*drops.before, states, row) : "");
    });
  }
  if (drops.is_edited && button(with_icon(icon::kLab, "Who else is affected?")))
    open_lab(ui, LabTab::compare);
}

void DropsPane::draw(Ui& ui, CaseKind kind, const std::string& name, const SnapshotPtr& tried) {
  label("Drops", 0, Font::strong);
  same_line_at_right(text_width("Difficulty", Font::caption) + px(60));
  draw_difficulty(ui);
  job_.update(ui, "Working out the drops", {{kind, name, ui.difficulty}, {ui, tried}}, work_out);
  draw_outcome(job_, [&](const Drops& drops) {
    const float buttons = ImGui::GetFrameHeight() * (kind == CaseKind::list ? 1 : 2);
    draw_sample_caption(drops.after, std::max(ImGui::GetContentRegionAvail().x - buttons, 1.0F));
    ImGui::SameLine(0, 0);
    if (kind != CaseKind::list) {
      const std::string list = list_rolled_by(ui.tree(), name);
      if (icon_button(icon::kList, "Edit its treasure list", !list.empty()))
        open_definition(ui, Kind::list, list);
      ImGui::SameLine(0, 0);
    }
    if (icon_button(icon::kLab, "Show in the loot lab", true, "Ctrl+L")) open_lab(ui);
    draw_rows(ui, drops);
  });
}

void DropsPane::draw_in_map(Ui& ui, std::string_view heading, const LootCase& loot) {
  label(heading, 0, Font::strong);
  ImGui::SameLine();
  right_label(fmt::format("at difficulty {}", loot.difficulty), colours().dim, Font::caption);
  // An edit may have given its address to another object, so the saved map is no comparison.
  job_.update(ui, "Working out the drops", {loot}, work_out);
  draw_outcome(job_, [&](const Drops& drops) {
    draw_sample_caption(drops.after);
    draw_rows(ui, drops);
  });
}

}  // namespace arcsmith
