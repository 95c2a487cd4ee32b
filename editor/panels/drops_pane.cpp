#include "drops_pane.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chances.hpp"
#include "comparison.hpp"
#include "controls.hpp"
#include "figures.hpp"
#include "job_view.hpp"
#include "lab_view.hpp"
#include "load_object.hpp"
#include "odds.hpp"
#include "setting_fields.hpp"
#include "sprite_view.hpp"

namespace arcsmith {
namespace {

// Computed if it can be, and else sampled.
Result<LootSample> quickest_drops(const Snapshot& tree, const LootCase& loot, Progress& progress) {
  LootCalculator calculator(tree);
  Result<LootOdds> odds = calculator.odds(loot);
  if (!odds || !odds->needs_sampling.empty())
    return simulate_loot(calculator.compiler(), loot, {progress});
  return LootSample{.rows = std::move(odds->rows), .nothing = {odds->nothing}, .exact = true};
}

// "new" or "was 4.17%", if the edits moved the chance.
std::string change_since(const std::optional<LootSample>& saved, const DropRow& row) {
  if (!saved) return "";
  const auto before = std::ranges::find(saved->rows, row.archetype, &DropRow::archetype);
  if (before == saved->rows.end()) return Shift{{}, row.chance}.beyond_noise() ? "new" : "";
  return Shift{before->chance, row.chance}.beyond_noise()
             ? "was " + chance_text(before->chance.value)
             : "";
}

void open_list_of(Ui& ui, const std::string& archetype) {
  const Record holder = ui.tree().find(Kind::archetype, archetype);
  if (!holder) return;
  ui.open(*ui.active_place, true);
  ui.open(Kind::list, load_object(ui.tree(), holder).text("randomitems"));
}

void draw_drop(Ui& ui, const DropRow& row, const std::string& change) {
  if (list_row("##drop", false, px(36))) ui.open(Kind::archetype, row.archetype);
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
  Result<LootSample> edited = quickest_drops(tree, asked.loot, progress);
  if (!edited) return edited.error();
  Drops drops{std::move(*edited)};
  // A monster's skills and spells come from its list too, and would bury what it leaves behind.
  const auto invisible = std::ranges::stable_partition(drops.edited.rows, [&](const DropRow& row) {
    return !load_object(tree, tree.find(Kind::archetype, row.archetype)).flag("invisible");
  });
  drops.has_invisible = !invisible.empty();
  if (!asked.saved) return drops;
  if (Result<LootSample> before = quickest_drops(*asked.saved, asked.loot, progress))
    drops.saved = std::move(*before);
  return drops;
}

void DropsPane::draw(Ui& ui, CaseKind kind, const std::string& name) {
  label("Drops", 0, Font::strong);
  same_line_at_right(text_width("Difficulty", Font::caption) + px(60));
  draw_difficulty(ui);
  const SnapshotPtr saved = ui.workspace().unsaved().empty() ? nullptr : ui.workspace().saved();
  job_.update(ui, "Working out the drops", {{kind, name, ui.difficulty}, saved}, work_out);
  draw_outcome(job_, [&](const Drops& drops) {
    const LootSample& sample = drops.edited;
    label(fmt::format("{}; {}", sample.exact ? "Exact" : counted(sample.rolls, "roll"),
                      drops.has_invisible ? "skills and spells last"
                                          : "nothing in " + percent_text(sample.nothing.value)),
          colours().dim, Font::caption);
    same_line_at_right(ImGui::GetFrameHeight() * (kind == CaseKind::list ? 1 : 2));
    if (kind != CaseKind::list) {
      if (icon_button(icon::kList, "Edit its treasure list")) open_list_of(ui, name);
      ImGui::SameLine(0, 0);
    }
    if (icon_button(icon::kLab, "Show in the loot lab", true, "Ctrl+L")) open_lab(ui);
    const Pane rows("drops", {0, std::max(ImGui::GetContentRegionAvail().y, px(144))}, {});
    if (sample.rows.empty()) empty_view("Nothing drops at this difficulty.");
    for_visible_rows(sample.rows.size(), px(36), [&](size_t row) {
      draw_drop(ui, sample.rows[row], change_since(drops.saved, sample.rows[row]));
    });
  });
}

}  // namespace arcsmith
