#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "checks/core/rule.hpp"

namespace arcsmith {

struct RuleGroup {
  std::string_view title;
  std::vector<Rule> rules;
};

// Every rule, in the order of the manual.
const std::vector<RuleGroup>& rule_groups();
std::vector<const Rule*> all_rules();
// Null if there is no such rule.
const Rule* find_rule(std::string_view name);
// The same, or an error that names the closest.
Result<const Rule*> find_rule_or_suggest(std::string_view name);

}  // namespace arcsmith
