#include "odds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "roller.hpp"

namespace arcsmith {
namespace {

// The chance of at least once in so many independent tries.
double chance_in(double tries, double chance) {
  if (tries == 1 || chance >= 1) return tries > 0 ? std::min(chance, 1.0) : 0;
  return -std::expm1(tries * std::log1p(-chance));
}

DifficultyRange map_difficulties(const LootPlan& plan, DifficultyRange holds) {
  constexpr int kMost = LootCase::kMostDifficulty;
  if (plan.has_own_difficulty) return {-kMost, kMost};
  return {std::max(holds.least, -kMost), std::min(holds.most, kMost)};
}

// The solver counts drops and never finishes one, so a roll has to show a rod without a spell or an
// item that holds itself.
std::optional<Error> fault_in_finishing(LootCompiler& compiler, const LootPlan& plan,
                                        const OddsSolver::Outcome& outcome) {
  const bool can_fail = std::ranges::any_of(outcome.shares, [&](const OddsSolver::Share& share) {
    if (share.key < 0) return false;
    const LootArchetype& archetype = compiler.tables().archetypes[share.key];
    return archetype.contents != kNoId || archetype.item.stats.type == object_type::kRod;
  });
  if (!can_fail) return std::nullopt;
  Roller roller(compiler.tables(), plan);
  return roller.roll(1) ? std::nullopt : std::optional(roller.fault(compiler.tree()));
}

}  // namespace

const DropRow* LootOdds::find(std::string_view archetype) const {
  const auto found = std::ranges::find(rows, archetype, &DropRow::archetype);
  return found == rows.end() ? nullptr : &*found;
}

Result<const OddsSolver::Outcome*> LootCalculator::solve(const LootPlan& plan,
                                                         OddsSolver::Counts counts) {
  const auto fitting = std::ranges::find_if(
      solvers_, [&](const OddsSolver& each) { return each.is_for(plan.options, counts); });
  OddsSolver& solver = fitting != solvers_.end()
                           ? *fitting
                           : solvers_.emplace_back(compiler_.tables(), plan.options, counts);
  const OddsSolver::Outcome* outcome = solver.solve(plan.list, plan.difficulty);
  // The first share counts the steps.
  if (outcome == nullptr || (!outcome->shares.empty() &&
                             outcome->shares.front().times * plan.times > kMostStepsPerRoll)) {
    return runaway(plan);
  }
  return outcome;
}

// A roll that runs away shows which entries are to blame.
Error LootCalculator::runaway(const LootPlan& plan) const {
  constexpr int kRollsToTry = 200;
  Roller roller(compiler_.tables(), plan);
  for (int number = 1; number <= kRollsToTry; ++number) {
    if (!roller.roll(number)) return roller.fault(compiler_.tree());
  }
  const LootList& list = compiler_.tables().lists[plan.list];
  return {fmt::format(
      "{}: '{}' leads to lists that enter each other too often for its odds to be computed",
      line_place(compiler_.tree(), *list.record.file, list.record.list().name), list.name)};
}

Result<LootOdds> LootCalculator::odds(const LootCase& loot) {
  const Result<LootPlan> plan = compiler_.plan(loot);
  if (!plan) return plan.error();
  const auto solved = solve(*plan, OddsSolver::Counts::archetypes);
  if (!solved) return solved.error();
  const OddsSolver::Outcome& outcome = **solved;
  const LootTables& tables = compiler_.tables();
  if (const std::optional<Error> crash = fault_in_finishing(compiler_, *plan, outcome))
    return *crash;
  LootOdds odds{.holds = map_difficulties(*plan, outcome.holds)};
  odds.rows.reserve(outcome.shares.size());
  for (const OddsSolver::Share& share : outcome.shares) {
    const double chance = chance_in(plan->times, share.chance);
    if (share.key == OddsSolver::kAnyDrop) {
      odds.nothing = chance > 1 - 1e-14 ? 0 : 1 - chance;  // Weights add up to 1 only nearly.
      odds.drops = share.times * plan->times;
    } else if (share.key >= 0 && chance > 0) {
      const LootArchetype& archetype = tables.archetypes[share.key];
      odds.rows.push_back({std::string(archetype.name),
                           {chance},
                           {share.times * plan->times},
                           {share.units * plan->times},
                           archetype.is_counted_by_finishing()});
    }
  }
  sort_by_chance(odds.rows);
  if (plan->holder.type == object_type::kShopFloor) {
    odds.needs_sampling = "a shop refuses items by their price and their curses";
  } else if (outcome.refusable_entry != kNoId) {
    const LootEntry& entry = tables.entries[outcome.refusable_entry];
    odds.needs_sampling =
        fmt::format("'{}' ({}) is refused when it turns out cursed", entry.values.arch,
                    entry_place(compiler_.tree(), entry.record));
  }
  return odds;
}

Result<std::vector<EntryOdds>> LootCalculator::entry_odds(const LootCase& loot) {
  const Result<LootPlan> plan = compiler_.plan(loot);
  if (!plan) return plan.error();
  const auto solved = solve(*plan, OddsSolver::Counts::entries);
  if (!solved) return solved.error();
  const OddsSolver::Shares& shares = (*solved)->shares;
  const LootTables& tables = compiler_.tables();
  std::vector<EntryOdds> entries;
  for (const int id : tables.lists_reached_from(plan->list)) {
    const LootList& list = tables.lists[id];
    const auto first = std::ssize(entries);
    for (auto share = std::ranges::lower_bound(shares, list.with_branches.first, {},
                                               &OddsSolver::Share::key);
         share != shares.end() && share->key < list.with_branches.end; ++share) {
      entries.push_back({tables.entries[share->key].record, list.record,
                         chance_in(plan->times, share->chance), share->times * plan->times});
    }
    std::ranges::sort(entries.begin() + first, entries.end(), {},
                      [](const EntryOdds& each) { return each.entry.index; });
  }
  return entries;
}

Result<LootSample> LootCalculator::study(const LootCase& loot, const Effort& effort) {
  Result<LootSample> sample = simulate_loot(compiler_, loot, effort);
  if (!sample) return sample;
  Result<LootOdds> exact = odds(loot);
  if (!exact || !exact->needs_sampling.empty()) return sample;
  std::map<std::string_view, const DropRow*> sampled;
  for (const DropRow& row : sample->rows) sampled.emplace(row.archetype, &row);
  for (DropRow& row : exact->rows) {
    if (!sampled.contains(row.archetype)) continue;
    DropRow joined = *sampled.at(row.archetype);
    joined.chance = row.chance;
    joined.drops = row.drops;
    if (!row.counted_by_finishing) joined.units = row.units;
    row = std::move(joined);
  }
  sample->rows = std::move(exact->rows);
  sample->nothing = {exact->nothing};
  sample->drops = {exact->drops};
  sample->exact = true;
  return sample;
}

double rolls_needed(double chance, double confidence) {
  constexpr double kRounding = 1e-9;
  if (chance >= confidence) return 1;
  return std::ceil(std::log1p(-confidence) / std::log1p(-chance) - kRounding);
}

}  // namespace arcsmith
