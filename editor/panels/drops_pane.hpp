#pragma once

#include "job.hpp"
#include "loot_case.hpp"
#include "loot_sample.hpp"
#include "ui.hpp"

namespace arcsmith {

// What a list, monster, chest or shop drops. It rolls again on each edit.
class DropsPane {
 public:
  void draw(Ui& ui, CaseKind kind, const std::string& name);

 private:
  struct Rolled {
    Result<LootSample> edited;
    std::optional<LootSample> saved;  // Only while there are unsaved edits.
  };

  void roll_if_needed(Ui& ui, const LootCase& loot);

  Job<Rolled> job_;
  SnapshotPtr rolled_tree_;
  SnapshotPtr rolled_saved_;
  LootCase rolled_case_;
};

// The field for Ui::difficulty.
void draw_difficulty(Ui& ui);

}  // namespace arcsmith
