#include "editor/context/view.hpp"
#include "editor/panels/treasure/treasure_tree.hpp"
#include "editor/shared/loot/drops_pane.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/panes.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"
#include "world/objects/numbered_contents.hpp"

namespace arcsmith {
namespace {

// The tab of a treasure list.
class TreasureView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  DocumentFrame frame_{DocumentFrame::Mode::form};
  TreasureTree tree_;
  DropsPane drops_;
  SnapshotPtr tried_;  // Only while the tree, with its offer, is in view.
};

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

}  // namespace

std::unique_ptr<View> make_treasure_view() { return std::make_unique<TreasureView>(); }

}  // namespace arcsmith
