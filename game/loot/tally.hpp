#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/loot/exact_sums.hpp"
#include "game/loot/loot_sample.hpp"
#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Adds rolls up to the rows, means and histograms of a sample.
class Tally {
 public:
  Tally(const LootTables& tables, const LootPlan& plan);

  // Rolls come in rising order.
  void add(std::span<const LootItem> items, int64_t roll);
  void merge(const Tally& other);
  LootSample sample(int64_t rolls) const;

 private:
  struct RowSums : DropCounter {
    int64_t magical = 0;
    int64_t cursed = 0;
    int64_t artifact = 0;
    ExactSum worth;  // Per drop.
    Kept kept = Kept::no;

    void merge(const RowSums& other);
  };

  void add_drop(const LootItem& item, int64_t worth, int64_t roll);
  void report_rows(LootSample& sample) const;

  const LootTables& tables_;
  bool counts_all_;
  int64_t empty_rolls_ = 0;
  std::vector<RowSums> rows_;  // The archetypes as drops, and then once more as abilities.
  std::array<ExactSum, kMeasures.size()> measures_;
  std::array<HistogramCounter, kMeasures.size()> histograms_;
};

}  // namespace arcsmith
