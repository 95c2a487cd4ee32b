#pragma once

#include <string>
#include <vector>

#include "game/loot/odds.hpp"

namespace arcsmith {

// One case against the difficulty.
struct LootCurves {
  static constexpr int kMostPoints = 1000;

  struct Point {
    int difficulty = 0;
    Estimate nothing;
    Estimate value;
    std::vector<DropRow> rows;
    std::vector<DropRow> abilities;

    Estimate chance_of(std::string_view archetype) const;
  };

  std::vector<Point> points;
  std::vector<int> gates;  // The difficulties at which one opens.
  bool exact = true;       // Whether the chances are.
};

Result<LootCurves> loot_curves(LootCalculator& calculator, LootCase loot, DifficultyRange range,
                               const Effort& effort);

// Every archetype that drops somewhere, those whose chance varies most first, then the likeliest.
std::vector<std::string> curve_archetypes(const LootCurves& curves);

}  // namespace arcsmith
