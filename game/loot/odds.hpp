#pragma once

#include <deque>
#include <string>
#include <vector>

#include "game/loot/loot_compiler.hpp"
#include "game/loot/loot_sample.hpp"
#include "game/loot/odds_solver.hpp"
#include "game/loot/simulate.hpp"

namespace arcsmith {

// Computed, and not sampled. Figures are per roll.
struct LootOdds {
  std::vector<DropRow> rows;  // The likeliest first, with their chance, drops and units.
  std::vector<DropRow> abilities;
  double nothing = 1;
  double drops = 0;
  DifficultyRange holds;  // The odds are the same at all of these.
  // Why only sampling can answer: the server may refuse items, which the figures leave out. Empty
  // if the figures are exact.
  std::string needs_sampling;

  // Among the drops, or else the abilities.
  const DropRow* find(std::string_view archetype) const;
};

// An entry is taken if it hits or is picked, and its gate is open.
struct EntryOdds {
  Record entry;
  Record list;
  double chance = 0;  // Of at least once, by whatever path.
  double times = 0;
};

// Answers any number of cases of one snapshot, and shares the work between them.
class LootCalculator {
 public:
  explicit LootCalculator(const Snapshot& tree) : compiler_(tree) {}
  LootCalculator(const LootCalculator&) = delete;  // Its solvers refer to its tables.
  LootCalculator& operator=(const LootCalculator&) = delete;

  LootCompiler& compiler() { return compiler_; }

  Result<LootOdds> odds(const LootCase& loot);
  // The plan must come from this calculator's compiler.
  Result<LootOdds> odds_of(const Result<LootPlan>& plan);
  // Every entry that can be taken, list by list.
  Result<std::vector<EntryOdds>> entry_odds(const LootCase& loot);
  // A sample in which all that can be computed is replaced by its exact figure.
  Result<LootSample> study(const LootCase& loot, const Effort& effort);

 private:
  // All parts and all times of the plan together. The difficulties are the map's.
  Result<OddsSolver::Outcome> solve(const LootPlan& plan, OddsSolver::Counts counts);
  OddsSolver& solver_for(const RollOptions& options, OddsSolver::Counts counts);

  LootCompiler compiler_;
  std::deque<OddsSolver> solvers_;
};

// The chance of at least once in so many independent tries.
double chance_in(double tries, double chance);

// How many rolls it takes to have seen something with the given confidence, such as 0.9.
double rolls_needed(double chance, double confidence);

// The chance of each drop and ability, without the values and shares that take many rolls. It is
// computed if it can be, and else sampled.
Result<LootSample> quick_drops(const Snapshot& tree, const LootCase& loot, const Effort& effort);

// Empty if the archetype names no list, or is not defined.
std::string list_rolled_by(const Snapshot& tree, std::string_view archetype);

}  // namespace arcsmith
