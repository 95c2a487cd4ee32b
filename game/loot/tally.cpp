#include "game/loot/tally.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace arcsmith {
namespace {

constexpr size_t kByteValues = 256;
constexpr std::array kTalliedFlags = {ItemFlag::cursed, ItemFlag::damned, ItemFlag::blessed};
constexpr std::array kTypeFigureNames = {"value", "weight", "level", "food",  "dam",      "wc",
                                         "ac",    "power",  "ench",  "count", "valuebits"};

std::array<int64_t, kTypeFigureNames.size()> type_figures(const LootItem& item) {
  const ItemStats& stats = item.stats;
  const auto value_bits =
      static_cast<int>(std::bit_width(static_cast<uint32_t>(std::max(stats.value, 0))));
  return {stats.value, stats.weight,     stats.level,       stats.food,    stats.dam, stats.wc,
          stats.ac,    stats.item_power, item.enchantments, stats.count(), value_bits};
}

template <typename Range>
void merge_each(Range& own, const Range& theirs) {
  for (size_t i = 0; i < own.size(); ++i) own[i].merge(theirs[i]);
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

void Tally::Sum::merge(const Sum& other) {
  sum += other.sum;
  squares += other.squares;
}

Moments Tally::Sum::moments() const {
  return squares == 0 ? Moments() : Moments{static_cast<double>(sum), static_cast<double>(squares)};
}

inline int64_t Tally::Counter::step(int64_t current_roll) {
  const int64_t keep = roll == current_roll ? -1 : 0;
  roll = current_roll;
  in_roll = (in_roll & keep) + 1;
  rolls += 1 + keep;
  ++sum;
  squares += 2 * in_roll - 1;
  return keep;
}

void Tally::Counter::merge(const Counter& other) {
  sum += other.sum;
  squares += other.squares;
  rolls += other.rolls;
}

Moments Tally::Counter::moments() const {
  return {static_cast<double>(sum), static_cast<double>(squares)};
}

Tally::Tally(const LootTables& tables, Kept keeps)
    : tables_(tables),
      counts_all_(keeps == kCountsAllThatIsMade),
      archetypes_(tables.archetypes.size() * (counts_all_ ? 1 : 2)),
      types_(kByteValues),
      magics_(kByteValues),
      artifacts_(tables.artifacts.size()) {}

void Tally::add(std::span<const LootItem> items, int64_t roll) {
  int64_t value = 0;
  int64_t drops = 0;
  int64_t magic = 0;
  int64_t power = 0;
  for (const LootItem& item : items) {
    const int64_t worth = worth_of(item.stats);
    if (item.counts_as == CountsAs::drop || item.counts_as == CountsAs::ability)
      add_drop(item, worth, roll);
    if (counts_all_) {
      add_object(item, roll);
    } else {
      value += built_in_worth(tables_, item);
    }
    if (!item.is_loot()) continue;
    drops += item.counts_as == CountsAs::drop ? 1 : 0;
    value += worth;
    magic += item.stats.magic;
    // Finishing gives traps and spells an item power too, which means nothing in play.
    if (item.stats.item_power != 0 && tables_.archetypes[item.archetype].counts_when_worn)
      power += item.stats.item_power;
  }
  ++rolls_;
  ++sizes_[std::min<size_t>(drops, kLargestSize)];
  const std::array measures = {value, drops, magic, power};
  for (size_t i = 0; i < measures.size(); ++i) {
    measures_[i].add(measures[i]);
    histograms_[i].add(measures[i], roll);
  }
}

inline void Tally::add_drop(const LootItem& item, int64_t worth, int64_t roll) {
  const bool is_ability = item.counts_as == CountsAs::ability;
  ArchetypeSums& sums = archetypes_[item.archetype + (is_ability ? archetypes_.size() / 2 : 0)];
  if (is_ability) sums.kept = std::max(sums.kept, item.kept);
  sums.units.add_part(item.stats.count(), sums.drops.step(roll));
  sums.worth.add(worth);
  sums.magical += item.stats.magic != 0 ? 1 : 0;
  sums.cursed += item.stats.is_bad() ? 1 : 0;
  sums.artifact += item.artifact != kNoId ? 1 : 0;
}

inline void Tally::add_object(const LootItem& item, int64_t roll) {
  if (item.holder != kNoId) archetypes_[item.archetype].inside.step(roll);
  TypeSums& type = types_[item.stats.type];
  const int64_t keep = std::exchange(type.roll, roll) == roll ? -1 : 0;
  const auto figures = type_figures(item);
#pragma GCC unroll 11
  for (size_t i = 0; i < kTypeFigures; ++i) type.sums[i].add_part(figures[i], keep);
  if (item.stats.magic != 0) magics_[static_cast<uint8_t>(item.stats.magic)].step(roll);
  if (item.artifact != kNoId) artifacts_[tables_.artifacts[item.artifact].first_of_name].step(roll);
  for (size_t i = 0; i < kTalliedFlags.size(); ++i) {
    if (item.stats.is(kTalliedFlags[i])) flags_[i].step(roll);
  }
}

void Tally::merge(const Tally& other) {
  rolls_ += other.rolls_;
  for (size_t id = 0; id < archetypes_.size(); ++id) {
    ArchetypeSums& own = archetypes_[id];
    const ArchetypeSums& theirs = other.archetypes_[id];
    own.drops.merge(theirs.drops);
    own.inside.merge(theirs.inside);
    own.units.merge(theirs.units);
    own.worth.merge(theirs.worth);
    own.kept = std::max(own.kept, theirs.kept);
    own.magical += theirs.magical;
    own.cursed += theirs.cursed;
    own.artifact += theirs.artifact;
  }
  for (size_t type = 0; type < types_.size(); ++type)
    merge_each(types_[type].sums, other.types_[type].sums);
  for (size_t size = 0; size < sizes_.size(); ++size) sizes_[size] += other.sizes_[size];
  merge_each(magics_, other.magics_);
  merge_each(artifacts_, other.artifacts_);
  merge_each(flags_, other.flags_);
  merge_each(measures_, other.measures_);
  merge_each(histograms_, other.histograms_);
}

LootSample Tally::sample() const {
  const auto moments_of = [&](Measure measure) {
    return measures_[static_cast<size_t>(measure)].moments();
  };
  LootSample sample{.rolls = rolls_,
                    .nothing = share_of(sizes_[0], rolls_),
                    .drops = moments_of(Measure::drops).mean(rolls_),
                    .value = moments_of(Measure::value).mean(rolls_)};
  for (size_t i = 0; i < kMeasures.size(); ++i) {
    sample.histograms[i] = histograms_[i].histogram(moments_of(kMeasures[i]).mean(rolls_).value);
  }
  report_rows(sample);
  if (!counts_all_) return sample;
  report_statistic(sample, "drops", "", moments_of(Measure::drops));
  for (size_t size = 0; size < sizes_.size(); ++size)
    report_statistic(sample, "size:", size, moments_of_hits(sizes_[size]));
  report_archetypes(sample);
  report_objects(sample);
  std::ranges::sort(sample.statistics, {}, &LootSample::Statistic::key);
  return sample;
}

void Tally::report_archetypes(LootSample& sample) const {
  for (size_t id = 0; id < archetypes_.size(); ++id) {
    const ArchetypeSums& sums = archetypes_[id];
    const LootArchetype& archetype = tables_.archetypes[id];
    report_statistic(sample, "inside:", archetype.name, sums.inside.moments());
    report_statistic(sample, "arch:", archetype.name, sums.drops.moments());
    report_statistic(sample, "has:", archetype.name, moments_of_hits(sums.drops.rolls));
    if (!archetype.is_counted_by_finishing())
      report_statistic(sample, "units:", archetype.name, sums.units.moments());
  }
}

void Tally::report_rows(LootSample& sample) const {
  for (size_t id = 0; id < archetypes_.size(); ++id) {
    const ArchetypeSums& sums = archetypes_[id];
    const int64_t seen = sums.drops.sum;
    if (seen == 0) continue;
    const LootArchetype& archetype = tables_.archetypes[id % tables_.archetypes.size()];
    std::vector<DropRow>& rows = sums.kept == Kept::no ? sample.rows : sample.abilities;
    rows.push_back({.archetype = std::string(archetype.name),
                    .chance = share_of(sums.drops.rolls, rolls_),
                    .drops = sums.drops.moments().mean(rolls_),
                    .units = sums.units.moments().mean(rolls_),
                    .counted_by_finishing = archetype.is_counted_by_finishing(),
                    .seen = seen,
                    .value = sums.worth.moments().mean(seen),
                    .magical = share_of(sums.magical, seen),
                    .cursed = share_of(sums.cursed, seen),
                    .artifact = share_of(sums.artifact, seen),
                    .kept = sums.kept});
  }
  sort_by_chance(sample.rows);
  sort_by_chance(sample.abilities);
}

void Tally::report_objects(LootSample& sample) const {
  for (size_t i = 0; i < kTypeFigures; ++i) {
    const std::string family = fmt::format("{}:", kTypeFigureNames[i]);
    for (size_t type = 0; type < types_.size(); ++type)
      report_statistic(sample, family, type, types_[type].sums[i].moments());
  }
  for (size_t byte = 0; byte < magics_.size(); ++byte) {
    report_statistic(sample, "magic:", int{static_cast<int8_t>(byte)}, magics_[byte].moments());
  }
  for (size_t id = 0; id < artifacts_.size(); ++id)
    report_statistic(sample, "artifact:", tables_.artifacts[id].name, artifacts_[id].moments());
  for (size_t i = 0; i < kTalliedFlags.size(); ++i) {
    report_statistic(sample, kItemFlagKeys[static_cast<size_t>(kTalliedFlags[i])], "",
                     flags_[i].moments());
  }
}

}  // namespace arcsmith
