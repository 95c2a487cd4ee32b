#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "checks/baseline.hpp"
#include "cli/core/command.hpp"

namespace arcsmith {

// The findings that the options of `check` ask for.
struct FindingChoice {
  Whereabouts here;
  std::set<std::string_view> only;  // Empty for every rule.
  std::set<std::string_view> ignored;
  Severity least = Severity::hint;
  std::optional<Baseline> baseline;

  std::vector<Diagnostic> chosen_from(const Snapshot& tree, std::vector<Diagnostic> found) const;
};

// Reads --only, --ignore, --severity and --since.
Result<FindingChoice> finding_choice_of(const Arguments& arguments, const Console& console);

// `name` is one of the three.
Severity severity_named(std::string_view name);

}  // namespace arcsmith
