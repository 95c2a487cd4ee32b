#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "game/loot/exact_sums.hpp"
#include "game/loot/loot_sample.hpp"
#include "game/loot/loot_tables.hpp"

namespace arcsmith {

// Adds rolls up to the statistics by which they are compared with the server's. The plan must count
// all that is made.
class StatisticsTally {
 public:
  StatisticsTally(const LootTables& tables, const LootPlan& plan);

  // Rolls come in rising order.
  void add(std::span<const LootItem> items, int64_t roll);
  void merge(const StatisticsTally& other);
  LootSample sample(int64_t rolls) const;

 private:
  static constexpr size_t kLargestSize = 20;
  static constexpr size_t kTypeFigures = 11;
  static constexpr size_t kByteValues = 256;

  // The figures of one type's objects. Those of a roll add up in a row, and the rows are squared
  // many at a time, so that a figure that is always 0 costs little.
  struct TypeSums {
    static constexpr size_t kMostRows = 32;
    using Row = std::array<int64_t, kTypeFigures>;

    int64_t roll = 0;
    size_t rows_used = 0;
    std::array<Row, kMostRows> rows{};
    std::array<ExactSum, kTypeFigures> sums;

    Row& row_of(int64_t current_roll);
    std::array<ExactSum, kTypeFigures> totals() const;
    void empty_rows();
  };

  TypeSums& sums_of_type(size_t type);
  void add_object(const LootItem& item, int64_t roll);
  void report_archetypes(LootSample& sample) const;
  void report_objects(LootSample& sample) const;

  const LootTables& tables_;
  std::vector<DropCounter> dropped_;  // By archetype, like the next.
  std::vector<RollCounter> inside_;
  std::array<std::unique_ptr<TypeSums>, kByteValues> types_;  // Null until such an object comes.
  std::vector<RollCounter> magics_;                           // By the bonus as a byte.
  std::vector<RollCounter> artifacts_;
  std::array<RollCounter, 3> flags_;
  std::array<int64_t, kLargestSize + 1> sizes_{};
  ExactSum drops_;
};

}  // namespace arcsmith
