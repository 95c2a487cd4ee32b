#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/loot/simulate.hpp"
#include "search/catalog.hpp"

// A list that picks one item, built to be worth a wanted mean.
namespace arcsmith {

struct ValueBand {
  int64_t least = 1;
  std::optional<int64_t> most;
  double frequency = 1;  // Relative to that of the other bands.
  bool gives_nothing = false;

  // "1-99:70", "500-:5" or "nothing:25"
  static Result<ValueBand> parse(std::string_view text);
  // "1 to 99", "500 or more" or "nothing"
  std::string name() const;
  bool holds(double value) const;
  bool operator==(const ValueBand&) const = default;
};

struct BudgetRule {
  bool allows = false;
  std::string query;

  // "ban has:magic" or "allow named:ring"
  static Result<BudgetRule> parse(std::string_view text);
  std::string text() const { return (allows ? "allow " : "ban ") + query; }
  bool operator==(const BudgetRule&) const = default;
};

struct Budget {
  static constexpr double kTolerance = 0.02;
  static constexpr int64_t kUsualRolls = 1'000'000;

  std::string name;
  std::string items;              // A query.
  std::vector<BudgetRule> rules;  // The last that matches one of the items decides.
  std::vector<ValueBand> bands;   // With none, all that has a value is one band.
  double mean = 0;                // Per roll.
  int difficulty = 5;
  int64_t rolls = kUsualRolls;
  uint64_t seed = 1;

  bool operator==(const Budget&) const = default;
};

// A mean value per roll as a user types it.
Result<double> parse_wanted_mean(std::string_view text);

struct BudgetProposal {
  struct Entry {
    std::string archetype;  // Empty for nothing.
    size_t band = 0;
    double value = 0;  // The mean of one drop, as the server finishes it.
    int weight = 0;    // Above what a `chance` holds, it takes several entries.
  };
  struct Band {
    ValueBand asked;
    int64_t items = 0;  // How many could fill the band.
    double wanted = 0;  // As shares of all rolls.
    double share = 0;
  };

  std::vector<Entry> entries;  // By band, the cheapest first.
  std::vector<Band> bands;
  int total_weight = 0;
  std::string text;  // The list as it goes into a file; empty if there is none.
  Estimate sampled;
  int64_t rolls = 0;  // That it rests on: more than the budget's, if those were too few.
  std::vector<std::string> warnings;
  std::string why_not;  // Empty if the sampled mean is within the tolerance.
};

// Fails only on a budget that is not understood, and when it is cancelled.
Result<BudgetProposal> propose_list(const Snapshot& tree, const Budget& budget,
                                    const Effort& effort);

// A budget to start from: the gems among the archetypes, for about what they are worth on average.
Budget example_budget(std::span<const CatalogRow> archetypes);

}  // namespace arcsmith
