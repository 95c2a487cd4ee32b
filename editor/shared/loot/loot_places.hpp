#pragma once

#include <string>

#include "editor/context/ui.hpp"
#include "game/loot/loot_case.hpp"
#include "report/loot/chances.hpp"

namespace arcsmith {

enum class LabTab : uint8_t { drops, histograms, curves, compare, replay, sources };

// A lab's Place has its subject as `name`, and as `index` the kind of case or else this value. Its
// `line`, unless 0, is the tab to show, counted from 1.
inline constexpr int kLabOfAnItem = -1;
inline constexpr std::string_view kLabPrefix = "Loot: ";

Place lab_place(std::string_view subject, int index);
std::optional<CaseKind> case_kind_of(const Snapshot& tree, Kind kind, std::string_view name);

// Opens the lab on the active tab's list or archetype. For an item that rolls no list, it shows the
// item's sources.
void open_lab(Ui& ui, std::optional<LabTab> page = std::nullopt);

// The two states of the content whose odds stand side by side: the saved and the edited one, or
// else the edited one and what a change that is only being tried would make of it.
struct LootStates {
  LootStates() = default;
  LootStates(const Ui& ui, SnapshotPtr trial) : tried(std::move(trial)) {
    if (!ui.workspace().unsaved().empty()) before = ui.workspace().saved();
    if (tried) before = ui.snapshot();
  }

  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a snapshot is never a temporary.
  const Snapshot& after(const Snapshot& edited) const { return tried ? *tried : edited; }
  std::string before_text(double chance) const {
    return (tried ? "now " : "was ") + chance_text(chance);
  }
  bool operator==(const LootStates&) const = default;

  SnapshotPtr before;  // Null if there is nothing to compare with.
  SnapshotPtr tried;
};

}  // namespace arcsmith
