#include "editor/panels/treasure/treasure_view.hpp"

#include "editor/widgets/panes.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"
#include "world/objects/numbered_contents.hpp"

namespace arcsmith {

void TreasureView::draw(Ui& ui, Place& place) {
  tried_ = nullptr;
  const Record list = find_record(ui.tree(), place);
  if (!list) return frame_.draw_gone(ui, place);
  place.follow(list);
  const int pointed_line = place.line > 0 ? place.line : frame_.caret_line();
  const std::string what = "List of " + counted_size(numbered_entries(list), "entry", "entries");
  frame_.draw(ui, place, {"", what, list.list().whole, tree_.selected_line()}, [&] {
    tree_.draw(ui, list, pointed_line);
    tried_ = tree_.tried();
  });
}

void TreasureView::draw_side(Ui& ui, const Place& place) {
  if (tree_.god().empty()) return drops_.draw(ui, CaseKind::list, place.name, tried_);
  empty_view(god_list_note(tree_.god()));
}

}  // namespace arcsmith
