#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "editor/widgets/data_table.hpp"
#include "editor/widgets/live_job.hpp"
#include "game/loot/loot_diff.hpp"

namespace arcsmith {

// What `diff` says of two states of the content: odds, fighting numbers, even fights and maps.
class EffectsPane {
 public:
  // Into the current pane.
  void draw(Ui& ui, const SnapshotPtr& before, const SnapshotPtr& after);

 private:
  struct Section {
    std::string_view title;
    DataTable table;
  };

  LiveJob<LootDiff, std::pair<SnapshotPtr, SnapshotPtr>> job_;
  std::vector<Section> sections_;
};

// The height of such a pane in a dialog.
float height_of_review();

}  // namespace arcsmith
