#pragma once

#include <string>

#include "json.hpp"
#include "rule.hpp"
#include "table.hpp"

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
