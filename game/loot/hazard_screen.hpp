#pragma once

#include <limits>
#include <vector>

#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Difficulties beyond any that a roll has.
inline constexpr int kFromAnyDifficulty = std::numeric_limits<int>::min() / 2;
inline constexpr int kFromNoDifficulty = std::numeric_limits<int>::max() / 2;

// Cheap bounds that spare nearly all lists the search for hazards.
class HazardScreen {
 public:
  // Takes in the lists that were compiled since the last call.
  void update(const LootTables& tables);
  // Whether the plan's own list may meet one, at the plan's difficulty or above.
  bool suspects(const LootPlan& plan) const;

 private:
  struct Bounds {
    double steps = 0;
    double widest = 0;  // The most steps that one more list on the deepest path adds.
    int nesting = 0;    // Of items in items.
    bool has_rod = false;
    int rods_safe_from =
        kFromAnyDifficulty;  // The difficulty from which each rod is sure of a spell.
    bool operator==(const Bounds&) const = default;
  };
  // What a list has by itself, and its entries that lead to other lists.
  struct Start {
    Bounds own;
    std::vector<const LootEntry*> leads;
  };

  static Start start_of(const LootTables& tables, const LootList& list);
  Bounds next_bounds(const LootTables& tables, const LootList& list, const Start& start) const;

  std::vector<Bounds> bounds_;
};

}  // namespace arcsmith
