#pragma once

#include <span>
#include <string>
#include <vector>

#include "edits/budget/budget.hpp"

namespace arcsmith {

struct BudgetItem {
  std::string archetype;
  Estimate value;  // Of one drop.
  int64_t rolls = 0;
};

// Those that the query finds and the rules leave, by name and not yet valued.
Result<std::vector<BudgetItem>> allowed_items(const Snapshot& tree, const Budget& budget,
                                              std::vector<std::string>& warnings);

// Rolls each item alone, as often as its `rolls` say. Those that cannot be rolled are removed.
Result<> roll_item_values(const Snapshot& tree, const Budget& budget,
                          std::vector<BudgetItem>& items, std::vector<std::string>& warnings,
                          const Effort& effort);

// The content with those lists over it, to roll them before they exist.
Snapshot with_trial_lists(const Snapshot& tree, std::string text);

}  // namespace arcsmith
