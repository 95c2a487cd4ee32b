#include "game/loot/odds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

OddsSolver::Shares repeated(OddsSolver::Shares shares, double times) {
  for (OddsSolver::Share& share : shares)
    share = {share.key, chance_in(times, share.chance), share.times * times, share.units * times};
  return shares;
}

// A carried item may have flags that its archetype lacks.
Kept reason_to_keep(const LootPlan& plan, const LootArchetype& archetype) {
  for (const LootPlan& holder : plan.holders()) {
    for (const LootItem& item : holder.carried) {
      if (item.archetype == archetype.item.archetype && item.counts_as == CountsAs::ability)
        return item.kept;
    }
  }
  return archetype.item.kept;
}

// Only a list makes wands and scrolls whose count is still open.
void add_odds_row(const LootPlan& plan, const LootArchetype& archetype,
                  const OddsSolver::Share& share, LootOdds& odds) {
  const bool is_ability = OddsSolver::is_ability(share.key);
  int64_t carried = 0;
  for (const LootPlan& holder : plan.holders()) {
    carried += holder.copies *
               std::ranges::count(holder.carried, archetype.item.archetype, &LootItem::archetype);
  }
  (is_ability ? odds.abilities : odds.rows)
      .push_back({.archetype = std::string(archetype.name),
                  .chance = {share.chance},
                  .drops = {share.times},
                  .units = {share.units},
                  .counted_by_finishing = archetype.is_counted_by_finishing() &&
                                          share.times != static_cast<double>(carried),
                  .kept = is_ability ? reason_to_keep(plan, archetype) : Kept::no});
}

void join_sampled(std::vector<DropRow>& exact, const std::vector<DropRow>& sampled) {
  std::map<std::string_view, const DropRow*> by_name;
  for (const DropRow& row : sampled) by_name.emplace(row.archetype, &row);
  for (DropRow& row : exact) {
    if (!by_name.contains(row.archetype)) continue;
    DropRow joined = *by_name.at(row.archetype);
    joined.chance = row.chance;
    joined.drops = row.drops;
    if (!row.counted_by_finishing) joined.units = row.units;
    row = std::move(joined);
  }
}

}  // namespace

const DropRow* LootOdds::find(std::string_view archetype) const {
  for (const std::vector<DropRow>* among : {&rows, &abilities}) {
    const auto found = std::ranges::find(*among, archetype, &DropRow::archetype);
    if (found != among->end()) return &*found;
  }
  return nullptr;
}

OddsSolver& LootCalculator::solver_for(const RollOptions& options, OddsSolver::Counts counts) {
  const auto fitting = std::ranges::find_if(
      solvers_, [&](const OddsSolver& each) { return each.is_for(options, counts); });
  return fitting != solvers_.end() ? *fitting
                                   : solvers_.emplace_back(compiler_.tables(), options, counts);
}

Result<OddsSolver::Outcome> LootCalculator::solve(const LootPlan& plan, OddsSolver::Counts counts) {
  const bool of_entries = counts == OddsSolver::Counts::entries;
  OddsSolver::Outcome all{.holds = {-LootCase::kMostDifficulty, LootCase::kMostDifficulty}};
  const auto add = [&](OddsSolver::Shares shares, const OddsSolver::Outcome& of, bool has_gates) {
    all.shares = OddsSolver::both(std::move(shares), all.shares);
    all.refusable_entry = std::max(all.refusable_entry, of.refusable_entry);
    if (has_gates)
      all.holds = {std::max(all.holds.least, of.holds.least),
                   std::min(all.holds.most, of.holds.most)};
  };
  for (const LootPlan& member : plan.members) {
    Result<OddsSolver::Outcome> outcome = solve(member, counts);
    if (!outcome) return outcome;
    add(repeated(outcome->shares, static_cast<double>(member.copies)), *outcome, true);
  }
  for (const LootPlan* part : plan.parts()) {
    const std::optional<RollOptions> options = of_entries ? part->options : plan.row_options(*part);
    if (!options) continue;
    const OddsSolver::Outcome* outcome =
        solver_for(*options, counts).solve(part->list, part->difficulty);
    if (outcome == nullptr) {
      const LootList& list = compiler_.tables().lists[part->list];
      return Error{fmt::format(
          "{}: '{}' leads to lists that enter each other too often for its odds to be computed",
          line_place(compiler_.tree(), *list.record.file, list.record.list().name), list.name)};
    }
    OddsSolver::Shares shares = repeated(outcome->shares, part->times);
    // What is inside an item, as the spell in a wand, is no ability of the holder.
    if (!of_entries && !plan.holds_directly(*part))
      std::erase_if(shares, [](const auto& share) { return OddsSolver::is_ability(share.key); });
    add(std::move(shares), *outcome, !part->has_own_difficulty);
  }
  for (const LootItem& item : plan.carried) {
    if (of_entries || item.counts_as == CountsAs::nothing) continue;
    all.shares =
        OddsSolver::both(std::move(all.shares),
                         OddsSolver::of_item(item.archetype, item.counts_as == CountsAs::ability,
                                             static_cast<double>(item.stats.count())));
  }
  return all;
}

Result<LootOdds> LootCalculator::odds(const LootCase& loot) {
  return odds_of(compiler_.plan(loot));
}

Result<LootOdds> LootCalculator::odds_of(const Result<LootPlan>& plan) {
  if (!plan) return plan.error();
  const auto outcome = solve(*plan, OddsSolver::Counts::archetypes);
  if (!outcome) return outcome.error();
  const LootTables& tables = compiler_.tables();
  LootOdds odds{.holds = outcome->holds};
  odds.rows.reserve(outcome->shares.size());
  for (const OddsSolver::Share& share : outcome->shares) {
    if (share.key == OddsSolver::kAnyDrop) {
      // Weights add up to 1 only nearly.
      odds.nothing = share.chance > 1 - 1e-14 ? 0 : 1 - share.chance;
      odds.drops = share.times;
    } else if (share.chance > 0) {
      add_odds_row(*plan, tables.archetypes[OddsSolver::archetype_of(share.key)], share, odds);
    }
  }
  sort_by_chance(odds.rows);
  sort_by_chance(odds.abilities);
  const auto is_shop = [](const LootPlan& each) {
    return each.holder.type == object_type::kShopFloor;
  };
  if (is_shop(*plan) || std::ranges::any_of(plan->fillings, is_shop)) {
    odds.needs_sampling = "a shop refuses items by their price and their curses";
  } else if (outcome->refusable_entry != kNoId) {
    const LootEntry& entry = tables.entries[outcome->refusable_entry];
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
  const OddsSolver::Shares& shares = solved->shares;
  const LootTables& tables = compiler_.tables();
  std::vector<EntryOdds> entries;
  for (const int id : tables.lists_reached_by(*plan)) {
    const LootList& list = tables.lists[id];
    const auto first = std::ssize(entries);
    for (auto share = std::ranges::lower_bound(shares, list.with_branches.first, {},
                                               &OddsSolver::Share::key);
         share != shares.end() && share->key < list.with_branches.end; ++share) {
      entries.push_back(
          {tables.entries[share->key].record, list.record, share->chance, share->times});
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
  join_sampled(exact->rows, sample->rows);
  join_sampled(exact->abilities, sample->abilities);
  sample->rows = std::move(exact->rows);
  sample->abilities = std::move(exact->abilities);
  sample->nothing = {exact->nothing};
  sample->drops = {exact->drops};
  sample->exact = true;
  return sample;
}

double chance_in(double tries, double chance) {
  if (tries == 1 || chance >= 1) return tries > 0 ? std::min(chance, 1.0) : 0;
  return -std::expm1(tries * std::log1p(-chance));
}

double rolls_needed(double chance, double confidence) {
  constexpr double kRounding = 1e-9;
  if (chance >= confidence) return 1;
  return std::ceil(std::log1p(-confidence) / std::log1p(-chance) - kRounding);
}

Result<LootSample> quick_drops(const Snapshot& tree, const LootCase& loot, const Effort& effort) {
  LootCalculator calculator(tree);
  Result<LootOdds> odds = calculator.odds(loot);
  if (!odds || !odds->needs_sampling.empty())
    return simulate_loot(calculator.compiler(), loot, effort);
  return LootSample{.rows = std::move(odds->rows),
                    .abilities = std::move(odds->abilities),
                    .nothing = {odds->nothing},
                    .exact = true};
}

std::string list_rolled_by(const Snapshot& tree, std::string_view archetype) {
  const Record holder = tree.find(Kind::archetype, archetype);
  return holder ? std::string(load_object(tree, holder).text("randomitems")) : "";
}

}  // namespace arcsmith
