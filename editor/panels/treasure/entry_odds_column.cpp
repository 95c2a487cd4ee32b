#include "entry_odds_column.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chances.hpp"
#include "comparison.hpp"
#include "entry_context.hpp"
#include "labels.hpp"
#include "odds_report.hpp"

namespace arcsmith {

double EntryOddsColumn::Chances::of(Record entry) const {
  const auto found = by_entry.find({entry.file, entry.index});
  return found != by_entry.end() ? found->second : 0;
}

EntryOddsColumn::Chances EntryOddsColumn::work_out(const Snapshot& tree, const Key& key) {
  Chances chances;
  const auto entries = LootCalculator(tree).entry_odds({CaseKind::list, key.first, key.second});
  if (!entries) {
    chances.god = gods_by_list(tree)[key.first];
    return chances;
  }
  chances.known = true;
  for (const EntryOdds& each : *entries)
    chances.by_entry[{each.entry.file, each.entry.index}] = each.chance;
  return chances;
}

void EntryOddsColumn::update(Ui& ui, Record list) {
  const Key key{list.file->text(list.list().name), ui.difficulty};
  is_shadowed_ = ui.tree().find(Kind::list, key.first) != list;
  edited_ = &edited_cache_.get(ui.snapshot(), key, [&] { return work_out(ui.tree(), key); });
  saved_ = nullptr;
  if (ui.workspace().unsaved().empty()) return;
  const SnapshotPtr saved = ui.workspace().saved();
  saved_tree_ = saved.get();
  saved_ = &saved_cache_.get(saved, key, [&] { return work_out(*saved, key); });
}

std::string EntryOddsColumn::change_of(const TreasureRow& row, double chance) const {
  if (saved_ == nullptr || !saved_->known) return "";
  const Record before = same_entry_in(*saved_tree_, row.entry);
  if (!before) return "new";
  return Shift{{saved_->of(before)}, {chance}}.moved() ? "was " + chance_text(saved_->of(before))
                                                       : "";
}

void EntryOddsColumn::draw(Ui& ui, const TreasureRow& row, float height) const {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
  if (!ImGui::IsItemVisible() || is_shadowed_) return;
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  if (!god().empty()) {
    if (row.borrowed) return;
    const std::string does = row.depth > 0 ? "nothing: a god ignores branches"
                                           : god_entry_text(read_god_entry(ui.tree(), row.entry));
    if (paint_text(min, max, does, colours().dim, Font::caption)) tooltip(does);
    return;
  }
  if (!edited_->known) return;

  const double chance = edited_->of(row.entry);
  const std::string change = change_of(row, chance);
  const float split = change.empty() ? max.y : min.y + px(20);
  paint_text_right(min, {max.x, split}, chance_text(chance),
                   chance > 0 && !row.borrowed ? 0 : colours().dim, Font::mono);
  paint_text_right({min.x, split - px(2)}, max, change, colours().accent, Font::caption);
  if (ImGui::IsItemHovered())
    tooltip(entry_chance_text(row.entry, chance, ui.difficulty, row.borrowed));
  const ImVec2 start{min.x, min.y + (height - px(6)) / 2};
  const float length = max.x - min.x - px(96);
  if (length <= 0) return;
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.AddRectFilled(start, start + ImVec2(length, px(6)), colours().control, px(3));
  if (chance > 0) {
    canvas.AddRectFilled(
        start, start + ImVec2(std::max(length * static_cast<float>(chance), px(2)), px(6)),
        row.borrowed ? colours().dim : colours().accent, px(3));
  }
}

}  // namespace arcsmith
