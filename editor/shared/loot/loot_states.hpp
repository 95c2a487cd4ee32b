#pragma once

#include <string>

#include "editor/context/ui.hpp"
#include "report/loot/chances.hpp"

namespace arcsmith {

// The two states of the content whose odds stand side by side: the saved and the edited one, or
// else the edited one and what a change that is only being tried would make of it.
struct LootStates {
  LootStates() = default;
  LootStates(const Ui& ui, SnapshotPtr trial) : tried(std::move(trial)) {
    if (!ui.workspace().unsaved().empty()) before = ui.workspace().saved();
    if (tried) before = ui.snapshot();
  }

  const Snapshot& after(const Snapshot& edited) const { return tried ? *tried : edited; }
  std::string before_text(double chance) const {
    return (tried ? "now " : "was ") + chance_text(chance);
  }
  bool operator==(const LootStates&) const = default;

  SnapshotPtr before;  // Null if there is nothing to compare with.
  SnapshotPtr tried;
};

}  // namespace arcsmith
