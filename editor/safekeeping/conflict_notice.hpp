#pragma once

#include "editor/safekeeping/safekeeping.hpp"
#include "editor/widgets/diff_view.hpp"

namespace arcsmith {

// Both versions of a file that the author and another program have changed, and the choice.
class ConflictNotice {
 public:
  void draw(Ui& ui, Safekeeping& safekeeping);

 private:
  void draw_versions(Ui& ui) const;

  FileDelta mine_to_theirs_;
  std::vector<DiffRow> rows_;
  bool can_merge_ = false;
};

}  // namespace arcsmith
