#pragma once

#include "editor/context/ui.hpp"
#include "editor/widgets/diff_list.hpp"

namespace arcsmith {

// The diff of all unsaved files.
class ChangesPanel {
 public:
  void draw(Ui& ui);

 private:
  DiffList diffs_;
  SnapshotPtr shown_;
  SnapshotPtr shown_as_saved_;
  bool was_clicked_ = false;  // An edit that is made in the list must not move it.
};

}  // namespace arcsmith
