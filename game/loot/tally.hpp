#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/dice.hpp"
#include "game/loot/loot_sample.hpp"
#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Adds up rolls. Every sum is an exact integer, so the result does not depend on how the rolls
// were shared among threads.
class Tally {
 public:
  Tally(const LootTables& tables, Kept keeps);

  // Rolls come in rising order.
  void add(std::span<const LootItem> items, int64_t roll);
  void merge(const Tally& other);
  LootSample sample() const;

 private:
  static constexpr size_t kLargestSize = 20;
  static constexpr size_t kTypeFigures = 11;

  struct Sum {
    Int128 sum = 0;
    Uint128 squares = 0;

    void add(int64_t measure) {
      sum += measure;
      squares += static_cast<Uint128>(Int128{measure} * measure);
    }
    void merge(const Sum& other);
    Moments moments() const;
  };

  // A Sum of a measure that comes in parts. Its square grows with each part, so a roll's end leaves
  // nothing to do, and there is no branch to mispredict.
  struct RunningSum : Sum {
    int64_t in_roll = 0;

    // `keep` has every bit set, or none for the first part of a roll.
    void add_part(int64_t part, int64_t keep) {
      const int64_t before = in_roll & keep;
      in_roll = before + part;
      sum += part;
      squares += static_cast<Uint128>(Int128{part} * (before + in_roll));
    }
  };

  // The same for a count.
  struct Counter {
    int64_t roll = 0;
    int64_t in_roll = 0;
    int64_t sum = 0;
    int64_t squares = 0;
    int64_t rolls = 0;  // In which it was not 0.

    // Gives the `keep` of this part.
    int64_t step(int64_t current_roll);
    void merge(const Counter& other);
    Moments moments() const;
  };

  struct ArchetypeSums {
    Counter drops;
    Counter inside;
    int64_t magical = 0;
    int64_t cursed = 0;
    int64_t artifact = 0;
    RunningSum units;
    Sum worth;  // Per drop.
    Kept kept = Kept::no;
  };

  struct TypeSums {
    int64_t roll = 0;
    std::array<RunningSum, kTypeFigures> sums;
  };

  void add_drop(const LootItem& item, int64_t worth, int64_t roll);
  void add_object(const LootItem& item, int64_t roll);
  void report_rows(LootSample& sample) const;
  void report_archetypes(LootSample& sample) const;
  void report_objects(LootSample& sample) const;

  const LootTables& tables_;
  bool counts_all_;
  int64_t rolls_ = 0;
  std::vector<ArchetypeSums> archetypes_;  // As drops, and then once more as abilities.
  std::vector<TypeSums> types_;
  std::vector<Counter> magics_;  // By the bonus as a byte.
  std::vector<Counter> artifacts_;
  std::array<Counter, 3> flags_;
  std::array<int64_t, kLargestSize + 1> sizes_{};
  std::array<Sum, kMeasures.size()> measures_;
  std::array<HistogramCounter, kMeasures.size()> histograms_;
};

}  // namespace arcsmith
