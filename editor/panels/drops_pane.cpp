#include "drops_pane.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "chances.hpp"
#include "controls.hpp"
#include "figures.hpp"
#include "icons.hpp"
#include "inputs.hpp"
#include "labels.hpp"
#include "panes.hpp"
#include "simulate.hpp"
#include "sprite_view.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

// "new" or "was 4.17%", if the edits moved the chance by more than the rolls' noise.
std::string change_since(const std::optional<LootSample>& saved, const DropRow& row) {
  if (!saved) return "";
  const auto before = std::ranges::find(saved->rows, row.archetype, &DropRow::archetype);
  if (before == saved->rows.end()) return row.chance.value > row.chance.margin ? "new" : "";
  const bool moved =
      std::abs(before->chance.value - row.chance.value) > before->chance.margin + row.chance.margin;
  return moved ? "was " + chance_text(before->chance.value) : "";
}

void draw_drop(Ui& ui, const DropRow& row, const std::string& change) {
  if (list_row("##drop", false, px(36))) ui.open(Kind::archetype, row.archetype);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax() - px(4, 0);
  paint_thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, row.archetype), min + px(0, 2),
                  px(32), icon::kHidden);
  const float split = change.empty() ? max.y : min.y + px(20);
  float left = paint_text_right(min, {max.x, split}, chance_text(row.chance.value), 0, Font::mono);
  if (!change.empty())
    left = std::min(left, paint_text_right({min.x, split - px(2)}, max, change, colours().accent,
                                           Font::caption));
  paint_text(min + px(40, 0), {left - px(8), max.y}, row.archetype);
  tooltip(fmt::format("{}\nAt least one: {} {}\n{} units per roll", row.archetype,
                      precise_chance_text(row.chance.value), margin_text(row.chance.margin),
                      mean_text(row.units.value)));
}

}  // namespace

void draw_difficulty(Ui& ui) {
  label("Difficulty", colours().dim, Font::caption);
  ImGui::SameLine();
  const Typed typed =
      value_input("##Difficulty", std::to_string(ui.difficulty), "", InputKind::integer, px(52));
  tooltip("That of the map. Up and Down step it.");
  if (typed.is == Typed::Is::nothing) return;
  if (const auto number = parse_integer(look().typing.text)) {
    ui.difficulty = static_cast<int>(std::clamp<int64_t>(*number, 0, LootCase::kMostDifficulty));
  }
}

void DropsPane::roll_if_needed(Ui& ui, const LootCase& loot) {
  const SnapshotPtr saved = ui.workspace().unsaved().empty() ? nullptr : ui.workspace().saved();
  if (rolled_tree_ == ui.snapshot() && rolled_saved_ == saved && rolled_case_ == loot) return;
  rolled_tree_ = ui.snapshot();
  rolled_saved_ = saved;
  rolled_case_ = loot;
  job_.start(
      [tree = rolled_tree_, saved, loot](Progress& progress) {
        Rolled rolled{simulate_loot(*tree, loot, progress)};
        if (!saved || !rolled.edited) return rolled;
        if (Result<LootSample> before = simulate_loot(*saved, loot, progress))
          rolled.saved = std::move(*before);
        return rolled;
      },
      ui.platform().wake);
}

void DropsPane::draw(Ui& ui, CaseKind kind, const std::string& name) {
  label("Drops", 0, Font::strong);
  same_line_at_right(text_width("Difficulty", Font::caption) + px(60));
  draw_difficulty(ui);
  roll_if_needed(ui, {.kind = kind, .name = name, .difficulty = ui.difficulty});
  job_.poll();
  ui.show_progress("Rolling", job_.progress());
  if (!job_.result()) return;
  const Rolled& rolled = *job_.result();
  if (!rolled.edited)
    return paragraph(capitalised(rolled.edited.error().message) + ".", colours().error);

  const LootSample& sample = *rolled.edited;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, job_.progress() != nullptr ? 0.6F : 1.0F);
  label(fmt::format("{} rolls; nothing in {}", with_thousands(sample.rolls),
                    percent_text(sample.nothing.value)),
        colours().dim, Font::caption);
  {
    const Pane rows("drops", {0, std::max(ImGui::GetContentRegionAvail().y, px(144))}, {});
    if (sample.rows.empty()) empty_view("Nothing drops at this difficulty.");
    for_visible_rows(sample.rows.size(), px(36), [&](size_t row) {
      draw_drop(ui, sample.rows[row], change_since(rolled.saved, sample.rows[row]));
    });
  }
  ImGui::PopStyleVar();
}

}  // namespace arcsmith
