#include "editor/shared/loot/effects_pane.hpp"

#include <algorithm>
#include <cstdint>

#include "editor/widgets/controls.hpp"
#include "game/combat/fight_diff.hpp"
#include "report/loot/loot_diff_report.hpp"

namespace arcsmith {
namespace {

// The column that gets a picture: the first that people see and that holds a record.
std::string pictured_column(const Table& table) {
  for (const Table::Column& column : table.columns()) {
    if (!column.title.empty() && (column.key == "name" || column.key == "archetype"))
      return column.key;
  }
  return "";
}

}  // namespace

void EffectsPane::draw(Ui& ui, const SnapshotPtr& before, const SnapshotPtr& after) {
  const auto work = [](const Snapshot&, const std::pair<SnapshotPtr, SnapshotPtr>& states,
                       Progress& progress) {
    return diff_loot_and_fights(*states.first, *states.second, {1, 100}, {.rolls = 0}, {progress});
  };
  if (job_.update(ui, "Working out the effects", {before, after}, work) &&
      job_.value() != nullptr) {
    sections_.clear();
    for (DiffSection& each : diff_sections(*job_.value(), SIZE_MAX)) {
      sections_.push_back({each.title, DataTable(pictured_column(each.table))});
      sections_.back().table.show(std::move(each.table));
    }
  }
  draw_outcome(job_, [&](const LootDiff& diff) {
    for (const Error& fault : diff.faults) paragraph(as_sentence(fault.message), colours().error);
    if (sections_.empty()) empty_view("No odds, item power or combat stat changes.");
    for (Section& each : sections_) {
      constexpr size_t kMostInView = 6;  // So that the next heading shows too.
      const size_t rows = std::min(each.table.table().rows().size(), kMostInView);
      const IdScope id(each.title);
      if (folding_heading(each.title))
        each.table.draw(ui, "figures", {0, px(44) + px(36) * static_cast<float>(rows)});
    }
  });
}

float height_of_review() {
  return std::clamp(ImGui::GetIO().DisplaySize.y - px(400), px(120), px(520));
}

}  // namespace arcsmith
