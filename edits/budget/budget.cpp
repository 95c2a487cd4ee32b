#include "edits/budget/budget.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "edits/budget/budget_weights.hpp"
#include "search/query.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

struct BudgetItem {
  std::string archetype;
  Estimate value;  // Of one drop.
  int64_t rolls = 0;
};

// Those that the query finds and the rules leave, by name and not yet valued.
Result<std::vector<BudgetItem>> allowed_items(const Snapshot& tree, const Budget& budget,
                                              std::vector<std::string>& warnings) {
  if (query_terms(budget.items).empty())
    return Error{"the items need a search, such as 'is:weapon'"};
  const std::vector<CatalogRow> catalog = catalog_of(tree, Kind::archetype);
  const QueryScope scope{&tree, catalog};
  const Result<Query> query = Query::parse(budget.items, scope);
  if (!query) return query.error();
  std::vector<const CatalogRow*> rows = query->rows_of(catalog);
  std::ranges::sort(rows, {}, &CatalogRow::name);
  if (const auto meant = rows.empty() ? correct_query(budget.items, scope) : std::nullopt)
    warnings.push_back(
        fmt::format("no archetype matches '{}'; did you mean '{}'?", budget.items, meant->word));
  std::vector<bool> allowed(rows.size(), true);
  for (const BudgetRule& rule : budget.rules) {
    const Result<Query> test = Query::parse(rule.query, scope);
    if (!test) return Error{fmt::format("in the rule '{}': {}", rule.text(), test.error().message)};
    const std::vector<bool> before = allowed;
    for (size_t row = 0; row < rows.size(); ++row) {
      if (test->holds(*rows[row])) allowed[row] = rule.allows;
    }
    if (allowed == before) {
      warnings.push_back(fmt::format(
          "the rule '{}' changes nothing{}", rule.text(),
          rule.allows ? ": it only brings back items that an earlier rule banned" : ""));
    }
  }
  std::vector<BudgetItem> items;
  for (size_t row = 0; row < rows.size(); ++row) {
    if (!allowed[row]) continue;
    if (first_word(rows[row]->name) == rows[row]->name) {
      items.push_back({std::string(rows[row]->name)});
    } else {
      warnings.push_back(fmt::format("'{}' is left out: a list cannot name it, as it has a space",
                                     rows[row]->name));
    }
  }
  return items;
}

// The content with those lists over it, to roll them before they exist.
Snapshot with_trial_lists(const Snapshot& tree, std::string text) {
  std::vector<Layer> layers = tree.layers();
  layers.push_back({"proposal"});
  std::vector<FilePtr> files = tree.files();
  files.push_back(std::make_shared<const File>(Origin{last_index(layers), "list.trs"},
                                               Format::treasures, std::move(text)));
  return {std::move(layers), std::move(files), {}};
}

// Rolls each item alone, as often as its `rolls` say. Those that cannot be rolled are removed.
Result<> roll_item_values(const Snapshot& tree, const Budget& budget,
                          std::vector<BudgetItem>& items, std::vector<std::string>& warnings,
                          const Effort& effort) {
  const auto list_of = [](const BudgetItem& item) { return "one:" + item.archetype; };
  std::string text;
  std::vector<LootCase> cases;
  for (const BudgetItem& item : items) {
    text += fmt::format("treasureone {}\n\tarch {}\nend\n", list_of(item), item.archetype);
    cases.push_back({CaseKind::list, list_of(item), budget.difficulty, item.rolls, budget.seed});
  }
  const Result<LootValues> values =
      mean_loot_values(with_trial_lists(tree, std::move(text)), cases, effort);
  if (!values) return values.error();
  std::vector<BudgetItem> rolled;
  for (BudgetItem& item : items) {
    if (const Result<Estimate>& value = values->at(list_of(item))) {
      item.value = *value;
      rolled.push_back(std::move(item));
    } else {
      warnings.push_back(fmt::format("{} is left out: {}", item.archetype, value.error().message));
    }
  }
  items = std::move(rolled);
  return {};
}

constexpr size_t kMostTrialsOfList = 3;
constexpr size_t kBudgetStages = 3 + kMostTrialsOfList;

Result<> check_bands(std::span<const ValueBand> bands) {
  for (size_t later = 0; later < bands.size(); ++later) {
    for (const ValueBand& a : bands.first(later)) {
      const ValueBand& b = bands[later];
      // They may share an end, as in 1-100 and 100-500; the first then has it.
      const bool are_apart = (a.most && *a.most <= b.least) || (b.most && *b.most <= a.least);
      if (a.gives_nothing == b.gives_nothing && (a.gives_nothing || !are_apart))
        return Error{fmt::format("the bands '{}' and '{}' overlap", a.name(), b.name())};
    }
  }
  return {};
}

// Most items always drop alike, so a first look finds those that are worth more rolls.
Result<std::vector<BudgetItem>> valued_items(const Snapshot& tree, const Budget& budget,
                                             std::vector<std::string>& warnings,
                                             const Effort& effort) {
  constexpr int64_t kFirstRolls = 1000;
  Result<std::vector<BudgetItem>> items = allowed_items(tree, budget, warnings);
  if (!items) return items;
  for (BudgetItem& item : *items) item.rolls = kFirstRolls;
  if (auto done = roll_item_values(tree, budget, *items, warnings, effort.part(0, kBudgetStages));
      !done)
    return done.error();
  const auto varies = [](const BudgetItem& item) { return item.value.margin > 0; };
  std::vector<BudgetItem> varying;
  std::ranges::copy_if(*items, std::back_inserter(varying), varies);
  std::erase_if(*items, varies);
  for (BudgetItem& item : varying)
    item.rolls = std::max(budget.rolls / std::ssize(varying), kFirstRolls);
  if (auto done = roll_item_values(tree, budget, varying, warnings, effort.part(1, kBudgetStages));
      !done)
    return done.error();
  items->insert(items->end(), varying.begin(), varying.end());
  std::ranges::sort(*items, {}, [](const BudgetItem& item) {
    return std::pair(item.value.value, std::string_view(item.archetype));
  });
  return items;
}

std::string proposal_text(std::string_view name, std::span<const BudgetProposal::Entry> entries) {
  std::vector<std::string> lines;
  for (const BudgetProposal::Entry& entry : entries) {
    const std::string target =
        entry.archetype.empty() ? fmt::format("list {}", kNoList) : "arch " + entry.archetype;
    for (int left = entry.weight; left > 0; left -= kMostEntryWeight)
      lines.push_back(
          fmt::format("\t{}\n\t\tchance {}\n", target, std::min(left, kMostEntryWeight)));
  }
  return fmt::format("treasureone {}\n{}end\n", name, join(lines, "more\n"));
}

// Of items too rare to be listed, and of rare ones on which the mean rests.
void warn_of_extremes(BudgetProposal& proposal) {
  constexpr size_t kMostNamed = 6;
  double sum = 0;
  for (const BudgetProposal::Entry& entry : proposal.entries) sum += entry.value * entry.weight;
  std::vector<std::string> unused;
  for (const BudgetProposal::Entry& entry : proposal.entries) {
    if (entry.weight == 0) unused.push_back(entry.archetype.empty() ? "nothing" : entry.archetype);
    if (entry.weight * 100 > proposal.total_weight || entry.value * entry.weight * 4 <= sum)
      continue;
    proposal.warnings.push_back(fmt::format(
        "{} drops once in {} rolls, yet carries {:.0f}% of the mean; ban it for steadier loot",
        entry.archetype, proposal.total_weight / entry.weight,
        entry.value * entry.weight / sum * 100));
  }
  if (unused.empty()) return;
  const std::string more =
      unused.size() > kMostNamed ? fmt::format(" and {} more", unused.size() - kMostNamed) : "";
  unused.resize(std::min(unused.size(), kMostNamed));
  proposal.warnings.push_back(fmt::format("left out, as too rare beside the most common item: {}{}",
                                          join(unused, ", "), more));
}

class ListProposer {
 public:
  ListProposer(const Snapshot& tree, const Budget& budget) : tree_(tree), budget_(budget) {}

  Result<BudgetProposal> run(const Effort& effort) && {
    const std::vector<ValueBand> bands =
        budget_.bands.empty() ? std::vector{ValueBand()} : budget_.bands;
    if (const Result<> apart = check_bands(bands); !apart) return apart.error();
    const auto items = valued_items(tree_, budget_, base_.warnings, effort);
    if (!items) return items.error();
    fill_bands(bands, *items);
    if (std::ranges::all_of(base_.entries,
                            [](const auto& entry) { return entry.archetype.empty(); })) {
      base_.entries.clear();
      base_.why_not = items->empty()
                          ? "the search and the rules leave no item"
                          : fmt::format("no item is in a band: they are worth {:.0f} to {:.0f}",
                                        items->front().value.value, items->back().value.value);
      return base_;
    }
    return closest_proposal(
        std::ranges::all_of(*items, [](const BudgetItem& item) { return item.value.margin == 0; }),
        effort);
  }

 private:
  void fill_bands(std::span<const ValueBand> bands, std::span<const BudgetItem> items) {
    const auto band_of = [&](const BudgetItem& item) {
      return static_cast<size_t>(
          std::ranges::find_if(
              bands, [&](const ValueBand& band) { return band.holds(item.value.value); }) -
          bands.begin());
    };
    double all = 0;
    double filled = 0;
    for (size_t band = 0; band < bands.size(); ++band) {
      WeighedBand weighed{bands[band].frequency};
      const size_t first = base_.entries.size();
      if (bands[band].gives_nothing) base_.entries.push_back({"", band});
      for (const BudgetItem& item : items) {
        if (band_of(item) == band)
          base_.entries.push_back({item.archetype, band, item.value.value});
      }
      for (size_t entry = first; entry < base_.entries.size(); ++entry)
        weighed.values.push_back(base_.entries[entry].value);
      base_.bands.push_back({bands[band], std::ssize(weighed.values), weighed.share});
      all += weighed.share;
      if (weighed.values.empty()) {
        base_.warnings.push_back(fmt::format(
            "no item can fill the band {}; the other bands share its rolls", bands[band].name()));
        continue;
      }
      filled += weighed.share;
      weighed_.push_back(std::move(weighed));
    }
    for (BudgetProposal::Band& band : base_.bands) band.wanted /= all;
    for (WeighedBand& band : weighed_) band.share /= filled;
  }

  BudgetProposal with_weights(const BandWeights& weights) const {
    BudgetProposal proposal = base_;
    auto entry = proposal.entries.begin();
    for (const std::vector<int>& band : weights) {
      for (const int weight : band) {
        (entry++)->weight = weight;
        proposal.total_weight += weight;
      }
    }
    warn_of_extremes(proposal);
    std::erase_if(proposal.entries, [](const auto& each) { return each.weight == 0; });
    for (const BudgetProposal::Entry& each : proposal.entries)
      proposal.bands[each.band].share += static_cast<double>(each.weight) / proposal.total_weight;
    proposal.text = proposal_text(budget_.name, proposal.entries);
    return proposal;
  }

  double miss_of(double mean) const { return std::abs(mean / budget_.mean - 1); }

  Result<Estimate> rolled_mean(const std::string& text, int64_t rolls, uint64_t seed,
                               const Effort& effort) const {
    const Snapshot trial = with_trial_lists(tree_, text);
    LootCompiler compiler(trial);
    const Result<LootSample> sample = simulate_loot(
        compiler, {CaseKind::list, budget_.name, budget_.difficulty, rolls, seed}, effort);
    return sample ? Result<Estimate>(sample->value) : sample.error();
  }

  // The rolls that narrow the interval to half the tolerance, given a mean from the budget's rolls.
  int64_t rolls_for(const Estimate& mean) const {
    constexpr double kMostTimes = 16;
    const double too_wide =
        mean.margin / (Budget::kTolerance / 2 * std::max(mean.value, budget_.mean));
    const auto times =
        static_cast<int64_t>(std::clamp(std::ceil(too_wide * too_wide), 1.0, kMostTimes));
    return std::min(budget_.rolls * times, LootCase::kMostRolls);
  }

  // Trials show how many rolls it takes and, where the items' values are sampled, whether the list
  // has to be aimed anew. The mean that is reported comes from other rolls, as one that was aimed
  // at would flatter the list.
  Result<BudgetProposal> closest_proposal(bool are_values_exact, const Effort& effort) const {
    BandWeights weights = fit_weights(weighed_, budget_.mean);
    int64_t rolls = budget_.rolls;
    for (size_t trial = 0; trial < kMostTrialsOfList; ++trial) {
      const Result<Estimate> mean =
          rolled_mean(with_weights(weights).text, rolls, budget_.seed + 1 + trial,
                      effort.part(2 + trial, kBudgetStages));
      if (!mean) return mean.error();
      if (trial == 0) rolls = rolls_for(*mean);
      if (are_values_exact || mean->value <= 0) break;
      if (std::abs(mean->value - budget_.mean) >
          std::max(mean->margin, Budget::kTolerance / 4 * budget_.mean)) {
        const double aim = mean_of_weights(weighed_, weights) * budget_.mean / mean->value;
        if (const BandWeights before = std::exchange(weights, fit_weights(weighed_, aim));
            before == weights)
          break;
      } else if (trial > 0 || rolls == budget_.rolls) {
        break;
      }
    }
    BudgetProposal proposal = with_weights(weights);
    const Result<Estimate> mean = rolled_mean(proposal.text, rolls, budget_.seed,
                                              effort.part(kBudgetStages - 1, kBudgetStages));
    if (!mean) return mean.error();
    proposal.sampled = *mean;
    proposal.rolls = rolls;
    judge(proposal);
    return proposal;
  }

  void judge(BudgetProposal& proposal) const {
    const bool is_vague = proposal.sampled.margin > Budget::kTolerance * budget_.mean;
    const std::string vague =
        "rare drops carry so much of the value that the interval is wider than 2%; roll more often";
    if (miss_of(proposal.sampled.value) <= Budget::kTolerance) {
      if (is_vague) proposal.warnings.push_back(vague);
    } else if (budget_.mean < least_mean(weighed_)) {
      proposal.why_not = fmt::format(
          "even the cheapest item of each band gives a mean of {:.2f}; make cheap bands more "
          "frequent, or add a band of nothing",
          least_mean(weighed_));
    } else if (budget_.mean > greatest_mean(weighed_)) {
      proposal.why_not = fmt::format(
          "even the dearest item of each band gives a mean of only {:.2f}; make dear bands more "
          "frequent, or allow dearer items",
          greatest_mean(weighed_));
    } else {
      proposal.why_not = is_vague
                             ? vague
                             : fmt::format(
                                   "weights that add up to at most {} are too coarse for these "
                                   "values; ban the dearest items, or allow some between",
                                   kMostListWeight);
    }
  }

  const Snapshot& tree_;
  const Budget& budget_;
  BudgetProposal base_;  // With every item, and no weights.
  std::vector<WeighedBand>
      weighed_;  // The bands that have items, which are the entries of `base_`.
};

}  // namespace

Result<BudgetProposal> propose_list(const Snapshot& tree, const Budget& budget,
                                    const Effort& effort) {
  if (budget.name.empty() || first_word(budget.name) != budget.name)
    return Error{"the list needs a name of one word"};
  return ListProposer(tree, budget).run(effort);
}

}  // namespace arcsmith
