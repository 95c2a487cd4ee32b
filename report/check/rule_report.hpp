#pragma once

#include <string>

#include "checks/core/rule.hpp"
#include "report/words/json.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// The rule's whole help.
std::string rule_text(const Rule& rule, const Style& style);
Json rule_json(const Rule& rule);

// Every rule, by name.
Table rules_table();
Json rules_json();
// The page docs/rules.md.
std::string rules_markdown();

}  // namespace arcsmith
