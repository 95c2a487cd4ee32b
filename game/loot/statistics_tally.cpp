#include "game/loot/statistics_tally.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace arcsmith {
namespace {

constexpr std::array kTalliedFlags = {ItemFlag::cursed, ItemFlag::damned, ItemFlag::blessed};
constexpr std::array kTypeFigureNames = {"value", "weight", "level", "food",  "dam",      "wc",
                                         "ac",    "power",  "ench",  "count", "valuebits"};

std::array<int64_t, kTypeFigureNames.size()> type_figures(const LootItem& item) {
  const ItemStats& stats = item.stats;
  // The lowest bit is there so that 0 needs no branch.
  const auto value_bits = static_cast<int>(
      std::bit_width(2 * static_cast<uint32_t>(std::max(stats.value, 0)) | 1U) - 1);
  return {stats.value, stats.weight,     stats.level,       stats.food,    stats.dam, stats.wc,
          stats.ac,    stats.item_power, item.enchantments, stats.count(), value_bits};
}

template <typename Name>
void report_statistic(LootSample& sample, std::string_view family, const Name& name,
                      Moments moments) {
  if (moments.squares > 0)
    sample.statistics.push_back({fmt::format("{}{}", family, name), moments});
}

Moments moments_of_hits(int64_t hits) {
  return {static_cast<double>(hits), static_cast<double>(hits)};
}

}  // namespace

StatisticsTally::TypeSums::Row& StatisticsTally::TypeSums::row_of(int64_t current_roll) {
  const size_t fresh = std::exchange(roll, current_roll) != current_roll ? 1 : 0;
  if (rows_used + fresh > kMostRows) [[unlikely]]
    empty_rows();
  rows_used += fresh;
  return rows[rows_used - 1];
}

[[gnu::flatten]] std::array<ExactSum, StatisticsTally::kTypeFigures>
StatisticsTally::TypeSums::totals() const {
  // Below this in every row, the squares of all rows fit in 64 bits, which is far quicker.
  constexpr int64_t kSmall = int64_t{1} << 28;
  Row bits{};
  for (const Row& row : rows) {
#pragma GCC unroll 11
    for (size_t figure = 0; figure < kTypeFigures; ++figure) bits[figure] |= row[figure];
  }
  std::array<ExactSum, kTypeFigures> all = sums;
  for (size_t figure = 0; figure < kTypeFigures; ++figure) {
    if (bits[figure] == 0) continue;
    ExactSum sum;
    if (bits[figure] > 0 && bits[figure] < kSmall) {
      int64_t small = 0;
      uint64_t squares = 0;
#pragma GCC unroll 32
      for (const Row& row : rows) {
        small += row[figure];
        squares += row[figure] * row[figure];
      }
      sum = {small, squares};
    } else {
      for (const Row& row : rows) sum.add(row[figure]);
    }
    all[figure].merge(sum);
  }
  return all;
}

[[gnu::noinline]] void StatisticsTally::TypeSums::empty_rows() {
  sums = totals();
  rows = {};
  rows_used = 0;
}

StatisticsTally::StatisticsTally(const LootTables& tables, const LootPlan& /*plan*/)
    : tables_(tables),
      dropped_(tables.archetypes.size()),
      inside_(tables.archetypes.size()),
      magics_(kByteValues),
      artifacts_(tables.artifacts.size()) {}

[[gnu::flatten]] void StatisticsTally::add(std::span<const LootItem> items, int64_t roll) {
  size_t drops = 0;
  for (const LootItem& item : items) {
    if (item.holder == kNoId) {
      dropped_[item.archetype].add(item.stats.count(), roll);
      ++drops;
    } else {
      inside_[item.archetype].step(roll);
    }
    add_object(item, roll);
  }
  ++sizes_[std::min(drops, kLargestSize)];
  drops_.add(static_cast<int64_t>(drops));
}

StatisticsTally::TypeSums& StatisticsTally::sums_of_type(size_t type) {
  if (!types_[type]) [[unlikely]]
    types_[type] = std::make_unique<TypeSums>();
  return *types_[type];
}

void StatisticsTally::add_object(const LootItem& item, int64_t roll) {
  TypeSums::Row& row = sums_of_type(item.stats.type).row_of(roll);
  const auto figures = type_figures(item);
#pragma GCC unroll 11
  for (size_t i = 0; i < kTypeFigures; ++i) row[i] += figures[i];
  if (item.stats.magic != 0) magics_[static_cast<uint8_t>(item.stats.magic)].step(roll);
  if (item.artifact != kNoId) artifacts_[tables_.artifacts[item.artifact].first_of_name].step(roll);
  if (!item.stats.is_bad() && !item.stats.is(ItemFlag::blessed)) return;
  for (size_t i = 0; i < kTalliedFlags.size(); ++i) {
    if (item.stats.is(kTalliedFlags[i])) flags_[i].step(roll);
  }
}

void StatisticsTally::merge(const StatisticsTally& other) {
  merge_each(dropped_, other.dropped_);
  merge_each(inside_, other.inside_);
  for (size_t type = 0; type < types_.size(); ++type) {
    if (other.types_[type]) merge_each(sums_of_type(type).sums, other.types_[type]->totals());
  }
  merge_each(magics_, other.magics_);
  merge_each(artifacts_, other.artifacts_);
  merge_each(flags_, other.flags_);
  for (size_t size = 0; size < sizes_.size(); ++size) sizes_[size] += other.sizes_[size];
  drops_.merge(other.drops_);
}

LootSample StatisticsTally::sample(int64_t rolls) const {
  LootSample sample{.rolls = rolls};
  report_statistic(sample, "drops", "", drops_.moments());
  for (size_t size = 0; size < sizes_.size(); ++size)
    report_statistic(sample, "size:", size, moments_of_hits(sizes_[size]));
  report_archetypes(sample);
  report_objects(sample);
  std::ranges::sort(sample.statistics, {}, &LootSample::Statistic::key);
  return sample;
}

void StatisticsTally::report_archetypes(LootSample& sample) const {
  for (size_t id = 0; id < dropped_.size(); ++id) {
    const DropCounter& sums = dropped_[id];
    const LootArchetype& archetype = tables_.archetypes[id];
    report_statistic(sample, "inside:", archetype.name, inside_[id].moments());
    report_statistic(sample, "arch:", archetype.name, sums.drops.moments());
    report_statistic(sample, "has:", archetype.name, moments_of_hits(sums.drops.rolls));
    if (!archetype.is_counted_by_finishing())
      report_statistic(sample, "units:", archetype.name, sums.units.moments());
  }
}

void StatisticsTally::report_objects(LootSample& sample) const {
  for (size_t type = 0; type < types_.size(); ++type) {
    if (!types_[type]) continue;
    const std::string suffix = fmt::format(":{}", type);
    const auto totals = types_[type]->totals();
    for (size_t i = 0; i < kTypeFigures; ++i)
      report_statistic(sample, kTypeFigureNames[i], suffix, totals[i].moments());
  }
  for (size_t byte = 0; byte < magics_.size(); ++byte)
    report_statistic(sample, "magic:", int{static_cast<int8_t>(byte)}, magics_[byte].moments());
  for (size_t id = 0; id < artifacts_.size(); ++id)
    report_statistic(sample, "artifact:", tables_.artifacts[id].name, artifacts_[id].moments());
  for (size_t i = 0; i < kTalliedFlags.size(); ++i) {
    report_statistic(sample, kItemFlagKeys[static_cast<size_t>(kTalliedFlags[i])], "",
                     flags_[i].moments());
  }
}

}  // namespace arcsmith
