#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "workspace/change.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

enum class Folding : uint8_t { equal, none };

// As a compiler would print them: each with its line, a caret and its fix, and the first of each
// rule with what the game does. Folded ones come once, with their count and a few more places.
std::string findings_text(const Snapshot& tree, const std::vector<Diagnostic>& findings,
                          const Style& style, Folding folding = Folding::equal);

// "2 errors, 1 warning, 0 hints"
std::string severity_counts_in_words(const std::vector<Diagnostic>& findings);

Json findings_json(const Snapshot& tree, const std::vector<Diagnostic>& findings);
Json finding_json(const Snapshot& tree, const Diagnostic& finding);

// In characters, from 1. It is 0 for a finding about a whole file.
int column_of(const Snapshot& tree, const Diagnostic& finding);

// Findings for code hosts. Each path starts with its folder as that was named, so a check that is
// run at the top of a repository gives the paths that the host expects.

// A SARIF 2.1.0 log with one run.
Json findings_sarif(const Snapshot& tree, const std::vector<Diagnostic>& findings,
                    std::string_view version);

// One workflow command of GitHub Actions for each finding.
std::string findings_for_github(const Snapshot& tree, const std::vector<Diagnostic>& findings);

}  // namespace arcsmith
