#pragma once

#include "document_frame.hpp"
#include "drops_pane.hpp"
#include "treasure_tree.hpp"
#include "view.hpp"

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
