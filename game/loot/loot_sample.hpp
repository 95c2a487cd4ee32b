#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arcsmith {

// A sampled figure, and half the width of its 95% interval.
struct Estimate {
  double value = 0;
  double margin = 0;
};

// A number that is measured once per roll, added up over all rolls.
struct Moments {
  double sum = 0;
  double squares = 0;

  Estimate mean(int64_t rolls) const;
  bool operator==(const Moments&) const = default;
};

// One archetype over all rolls. Figures are per roll.
struct DropRow {
  std::string archetype;
  Estimate chance;  // Of at least one.
  Estimate drops;
  Estimate units;  // A stack of five is one drop and five units.
};

// What many rolls of one case gave. It holds nothing of the snapshot.
struct LootSample {
  struct Statistic {
    std::string key;  // Such as "arch:club"; docs/loot.md lists them.
    Moments moments;
    bool operator==(const Statistic&) const = default;
  };

  int64_t rolls = 0;
  std::vector<DropRow> rows;  // The likeliest first.
  Estimate nothing;           // The chance of no drop.
  Estimate drops;
  std::vector<Statistic> statistics;  // By key, without those that were always 0.
};

}  // namespace arcsmith
