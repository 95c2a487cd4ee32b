#pragma once

#include <string>

#include "edits/budget/budget.hpp"
#include "game/balance/risk_reward.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

std::string_view risk_name(Risk risk);
std::string_view reward_name(Reward reward);
// "Trend: value = 52.10 × level^1.21. Of 300 monsters, 9 pay too much, ..."
std::string balance_summary(const Balance& balance);
// A row for each verdict, in their order.
Table balance_table(const Balance& balance, bool only_outliers = false);
// All but the table.
Json balance_json(const Balance& balance);

// "Sampled mean 498.20 ±3.10 for a target of 500.00 (-0.36%)"
std::string proposal_summary(const Budget& budget, const BudgetProposal& proposal);
Table proposal_bands_table(const BudgetProposal& proposal);
Table proposal_entries_table(const BudgetProposal& proposal);
Json proposal_json(const Budget& budget, const BudgetProposal& proposal);

}  // namespace arcsmith
