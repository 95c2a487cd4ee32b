#pragma once

#include <string>
#include <vector>

#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// As a compiler would print them: each with its line, a caret and its fix, and the first of each
// rule with what the game does.
std::string findings_text(const Snapshot& tree, const std::vector<Diagnostic>& findings,
                          const Style& style);

// "2 errors, 1 warning, 0 hints"
std::string severity_counts_in_words(const std::vector<Diagnostic>& findings);

Json findings_json(const Snapshot& tree, const std::vector<Diagnostic>& findings);

// In characters, from 1. It is 0 for a finding about a whole file.
int column_of(const Snapshot& tree, const Diagnostic& finding);

}  // namespace arcsmith
