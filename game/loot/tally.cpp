#include "game/loot/tally.hpp"

#include <algorithm>

namespace arcsmith {

void Tally::RowSums::merge(const RowSums& other) {
  DropCounter::merge(other);
  worth.merge(other.worth);
  kept = std::max(kept, other.kept);
  magical += other.magical;
  cursed += other.cursed;
  artifact += other.artifact;
}

Tally::Tally(const LootTables& tables, const LootPlan& plan)
    : tables_(tables),
      counts_all_(plan.options.keeps == kCountsAllThatIsMade),
      rows_(tables.archetypes.size() * (counts_all_ ? 1 : 2)) {}

[[gnu::flatten]] void Tally::add(std::span<const LootItem> items, int64_t roll) {
  int64_t value = 0;
  int64_t drops = 0;
  int64_t magic = 0;
  int64_t power = 0;
  for (const LootItem& item : items) {
    const int64_t worth = worth_of(item.stats);
    if (item.counts_as == CountsAs::drop || item.counts_as == CountsAs::ability)
      add_drop(item, worth, roll);
    if (!counts_all_) value += built_in_worth(tables_, item);
    if (!item.is_loot()) continue;
    drops += item.counts_as == CountsAs::drop ? 1 : 0;
    value += worth;
    magic += item.stats.magic;
    // Finishing gives traps and spells an item power too, which means nothing in play.
    if (item.stats.item_power != 0 && tables_.archetypes[item.archetype].counts_when_worn)
      power += item.stats.item_power;
  }
  empty_rolls_ += drops == 0 ? 1 : 0;
  const std::array measures = {value, drops, magic, power};
  for (size_t i = 0; i < measures.size(); ++i) {
    measures_[i].add(measures[i]);
    histograms_[i].add(measures[i], roll);
  }
}

void Tally::add_drop(const LootItem& item, int64_t worth, int64_t roll) {
  const bool is_ability = item.counts_as == CountsAs::ability;
  RowSums& sums = rows_[item.archetype + (is_ability ? rows_.size() / 2 : 0)];
  if (is_ability) sums.kept = std::max(sums.kept, item.kept);
  sums.add(item.stats.count(), roll);
  sums.worth.add(worth);
  sums.magical += item.stats.magic != 0 ? 1 : 0;
  sums.cursed += item.stats.is_bad() ? 1 : 0;
  sums.artifact += item.artifact != kNoId ? 1 : 0;
}

void Tally::merge(const Tally& other) {
  empty_rolls_ += other.empty_rolls_;
  merge_each(rows_, other.rows_);
  merge_each(measures_, other.measures_);
  merge_each(histograms_, other.histograms_);
}

LootSample Tally::sample(int64_t rolls) const {
  const auto mean_of = [&](Measure measure) {
    return measures_[static_cast<size_t>(measure)].moments().mean(rolls);
  };
  LootSample sample{.rolls = rolls,
                    .nothing = share_of(empty_rolls_, rolls),
                    .drops = mean_of(Measure::drops),
                    .value = mean_of(Measure::value)};
  for (size_t i = 0; i < kMeasures.size(); ++i)
    sample.histograms[i] = histograms_[i].histogram(mean_of(kMeasures[i]).value);
  report_rows(sample);
  return sample;
}

void Tally::report_rows(LootSample& sample) const {
  for (size_t id = 0; id < rows_.size(); ++id) {
    const RowSums& sums = rows_[id];
    const int64_t seen = sums.drops.sum;
    if (seen == 0) continue;
    const LootArchetype& archetype = tables_.archetypes[id % tables_.archetypes.size()];
    std::vector<DropRow>& rows = sums.kept == Kept::no ? sample.rows : sample.abilities;
    rows.push_back({.archetype = std::string(archetype.name),
                    .chance = share_of(sums.drops.rolls, sample.rolls),
                    .drops = sums.drops.moments().mean(sample.rolls),
                    .units = sums.units.moments().mean(sample.rolls),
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

}  // namespace arcsmith
