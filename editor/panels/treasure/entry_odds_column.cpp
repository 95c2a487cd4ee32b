#include "editor/panels/treasure/entry_odds_column.hpp"

#include <algorithm>
#include <utility>

#include "editor/widgets/labels.hpp"
#include "game/loot/comparison.hpp"
#include "game/loot/entry_context.hpp"
#include "game/loot/god_list.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"

namespace arcsmith {
namespace {

template <typename ByEntry>
double chance_of_entry(const ByEntry& chances, Record entry) {
  const auto found = chances.find({entry.file, entry.index});
  return found != chances.end() ? found->second : 0;
}

}  // namespace

Result<EntryOddsColumn::Chances> EntryOddsColumn::work_out(const Snapshot& tree, const Asked& asked,
                                                           Progress& progress) {
  const auto chances_in = [&](const Snapshot& state) -> Result<ByEntry> {
    const auto entries =
        LootCalculator(state).entry_odds({CaseKind::list, asked.list, asked.difficulty});
    if (!entries) return entries.error();
    ByEntry chances;
    for (const EntryOdds& each : *entries)
      chances[{each.entry.file, each.entry.index}] = each.chance;
    return chances;
  };
  Result<ByEntry> after = chances_in(asked.states.after(tree));
  if (!after) return after.error();
  Chances chances{std::move(*after)};
  if (!asked.states.before || progress.cancelled) return chances;
  if (Result<ByEntry> before = chances_in(*asked.states.before))
    chances.before = std::move(*before);
  return chances;
}

void EntryOddsColumn::update(Ui& ui, Record list, const SnapshotPtr& tried) {
  const std::string name(list.file->text(list.list().name));
  is_shadowed_ = ui.tree().find(Kind::list, name) != list;
  const bool arrived =
      job_.update(ui, "Working out the odds", {name, ui.difficulty, {ui, tried}}, work_out);
  if (std::exchange(figured_for_, ui.snapshot()) != ui.snapshot() || arrived) figures_.clear();
}

std::string EntryOddsColumn::change_of(const TreasureRow& row, double chance) const {
  if (!job_.value()->before) return "";
  const LootStates& states = job_.outcome()->key.states;
  const Record before = same_entry_in(*states.before, row.entry);
  if (!before) return "new";
  const double was = chance_of_entry(*job_.value()->before, before);
  return Shift{{was}, {chance}}.moved() ? states.before_text(was) : "";
}

std::optional<EntryOddsColumn::Figure> EntryOddsColumn::figure_of(const Ui& ui,
                                                                  const TreasureRow& row) const {
  const Snapshot& solved = job_.outcome()->key.states.after(*job_.outcome()->tree);
  const Record entry = &solved == &ui.tree() ? row.entry : same_entry_in(solved, row.entry);
  if (!entry) return std::nullopt;
  const double chance = chance_of_entry(job_.value()->after, entry);
  return Figure{chance, change_of(row, chance)};
}

void EntryOddsColumn::paint(Ui& ui, const TreasureRow& row, bool is_gods) {
  if (is_shadowed_) return;
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  if (is_gods) {
    if (row.borrowed) return;
    const std::string does = row.depth > 0 ? "nothing: a god ignores branches"
                                           : god_entry_text(read_god_entry(ui.tree(), row.entry));
    if (paint_text(min, max, does, colours().dim, Font::caption)) tooltip(does);
    return;
  }
  if (job_.outcome() == nullptr) return;
  if (job_.value() == nullptr) {
    paint_text_right(min, max, "?", colours().dim, Font::mono);
    return tooltip(job_.outcome()->value.error().message);
  }
  // Until the new figures are there, those before the edit stay, dimmed.
  const auto [figure, is_new] = figures_.try_emplace(row.path);
  if (is_new) figure->second = figure_of(ui, row);
  if (!figure->second) return;
  const auto& [chance, change] = *figure->second;
  const float split = change.empty() ? max.y : min.y + px(20);
  paint_text_right(min, {max.x, split}, chance_text(chance),
                   chance > 0 && !row.borrowed && !job_.is_stale() ? 0 : colours().dim, Font::mono);
  paint_text_right({min.x, split - px(2)}, max, change, colours().accent, Font::caption);
  if (ImGui::IsItemHovered())
    tooltip(entry_chance_text(row.entry, chance, ui.difficulty, row.borrowed));
  const ImVec2 start{min.x, (min.y + max.y - px(6)) / 2};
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
