#include "cli/options/budget_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cli/core/progress_bar.hpp"
#include "cli/options/loot_options.hpp"
#include "report/loot/balance_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

Result<Budget> read_budget(const Arguments& arguments, std::string_view name,
                           const LootCase& model) {
  if (!arguments.has("--items") || !arguments.has("--mean"))
    return Error{"a list to a budget needs both --items and --mean"};
  const Result<double> mean = parse_wanted_mean(arguments.text("--mean"));
  if (!mean) return mean.error();

  Budget budget{std::string(name),
                join(arguments.all("--items"), " "),
                {},
                {},
                *mean,
                model.difficulty,
                model.rolls,
                model.seed};
  for (const std::string& text : arguments.all("--rule")) {
    const Result<BudgetRule> rule = BudgetRule::parse(text);
    if (!rule) return rule.error();
    budget.rules.push_back(*rule);
  }
  for (const std::string& text : arguments.all("--band")) {
    const Result<ValueBand> band = ValueBand::parse(text);
    if (!band) return band.error();
    budget.bands.push_back(*band);
  }
  return budget;
}

void print_proposal(const Console& console, const Budget& budget, const BudgetProposal& proposal) {
  console.err.write(proposal_entries_table(proposal).text(console.err.style) + "\n");
  console.err.write(proposal_bands_table(proposal).text(console.err.style) + "\n");
  console.note(fmt::format("{}, from {} at difficulty {}; ± is a 95% interval.",
                           proposal_summary(budget, proposal), counted(proposal.rolls, "roll"),
                           budget.difficulty));
}

}  // namespace

std::vector<Option> with_budget_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{.name = "--items",
        .help = "List: build it to a budget, from what this search finds",
        .value_name = "QUERY",
        .repeats = true},
       {"--mean", "Budget: the wanted mean value of one roll", "VALUE"},
       {.name = "--band",
        .help = "Budget: values and how often they drop, such as 1-99:70, 500-:5 or nothing:25",
        .value_name = "BAND",
        .repeats = true},
       {.name = "--rule",
        .help = "Budget: 'ban QUERY' or 'allow QUERY', where the last that matches decides",
        .value_name = "TEXT",
        .repeats = true},
       difficulty_option()});
  return with_sampling_options("1000000", std::move(options));
}

bool asks_for_budget(const Arguments& arguments) {
  return std::ranges::any_of(std::array{"--items", "--mean", "--band", "--rule"},
                             [&](const char* option) { return arguments.has(option); });
}

Result<ProposedList> run_budget_options(const Arguments& arguments, const Console& console,
                                        const SnapshotPtr& tree, std::string_view name,
                                        Json& json) {
  const Result<Sampling> sampling = read_sampling_at_difficulty(arguments);
  if (!sampling) return sampling.error();
  const Result<Budget> budget = read_budget(arguments, name, sampling->model);
  if (!budget) return budget.error();
  Progress progress;
  const Result<BudgetProposal> proposal = with_progress_bar(console, progress, [&] {
    return propose_list(*tree, *budget, {progress, sampling->threads});
  });
  if (!proposal) return proposal.error();
  json.set("budget", proposal_json(*budget, *proposal));
  if (arguments.wants("text") && !proposal->text.empty())
    print_proposal(console, *budget, *proposal);
  for (const std::string& warning : proposal->warnings) console.warning(warning);
  if (proposal->why_not.empty()) return ProposedList{proposal->text};
  console.error("no list comes within 2% of that mean: " + proposal->why_not);
  return ProposedList{"", Exit::findings};
}

}  // namespace arcsmith
