#pragma once

#include <string>
#include <vector>

#include "cli/core/command.hpp"
#include "report/words/json.hpp"

// The options of `new list` that build a list to a budget.
namespace arcsmith {

// `options`, followed by --items, --mean, --band, --rule, --difficulty and those of sampling.
std::vector<Option> with_budget_options(std::vector<Option> options);
bool asks_for_budget(const Arguments& arguments);

struct ProposedList {
  std::string text;  // Empty unless it lands.
  Exit exit = Exit::fine;
};

// Reports on standard error, so that the diff can be piped, and adds "budget" to `json`.
Result<ProposedList> run_budget_options(const Arguments& arguments, const Console& console,
                                        const SnapshotPtr& tree, std::string_view name, Json& json);

}  // namespace arcsmith
