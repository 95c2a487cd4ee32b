#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/words/json.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Findings for code hosts. Each path starts with its folder as that was named, so a check that is
// run at the top of a repository gives the paths that the host expects.

// A SARIF 2.1.0 log with one run.
Json findings_sarif(const Snapshot& tree, const std::vector<Diagnostic>& findings,
                    std::string_view version);

// One workflow command of GitHub Actions for each.
std::string findings_for_github(const Snapshot& tree, const std::vector<Diagnostic>& findings);

}  // namespace arcsmith
