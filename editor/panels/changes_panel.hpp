#pragma once

#include <vector>

#include "diff_view.hpp"
#include "ui.hpp"

namespace arcsmith {

// The diff of all unsaved files.
class ChangesPanel {
 public:
  void draw(Ui& ui);

 private:
  // A line of a diff, or without one the heading of a file.
  struct Row {
    Origin origin;
    std::optional<DiffRow> diff;
  };

  Derived<std::vector<Row>, SnapshotPtr> rows_;
};

}  // namespace arcsmith
