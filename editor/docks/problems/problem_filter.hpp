#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checks/baseline.hpp"

namespace arcsmith {

// Which problems the panel lists, and so which of them "Fix all safe" takes.
struct ProblemFilter {
  std::string search;
  Severity least = Severity::warning;
  bool only_new = false;

  bool operator==(const ProblemFilter&) const = default;

  // `baseline` may be null while there is no problem.
  std::vector<Diagnostic> apply(const Snapshot& tree, const std::vector<Diagnostic>& problems,
                                const Baseline* baseline) const;
  // Whether they are new or not.
  std::vector<const Diagnostic*> matches(const std::vector<Diagnostic>& problems) const;
  // The controls, on one line of that width.
  void draw(float width);
};

}  // namespace arcsmith
