#pragma once

#include "editor/panels/documents/document_frame.hpp"
#include "editor/panels/documents/view.hpp"
#include "editor/panels/treasure/drops_pane.hpp"
#include "editor/panels/treasure/treasure_tree.hpp"

namespace arcsmith {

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

}  // namespace arcsmith
