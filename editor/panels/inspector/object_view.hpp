#pragma once

#include "editor/panels/documents/document_frame.hpp"
#include "editor/panels/documents/view.hpp"
#include "editor/panels/inspector/inspector.hpp"
#include "editor/panels/inspector/preview.hpp"
#include "editor/panels/inspector/selection_view.hpp"
#include "editor/panels/treasure/drops_pane.hpp"

namespace arcsmith {

// The tab of an archetype or artifact, or of several archetypes.
class ObjectView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return has_side_; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  Record member_of(Record head) const;
  void choose_member(Record head, int member);
  void follow_line(Record head, int line);
  void draw_member_choice(const Snapshot& tree, Record head);

  DocumentFrame frame_{DocumentFrame::Mode::both};
  Inspector inspector_;
  SelectionView selection_;
  Preview preview_;
  DropsPane drops_;
  int member_ = 0;  // The part or inventory item in the form, counted from the head.
  bool has_side_ = true;
};

}  // namespace arcsmith
