#pragma once

#include <functional>
#include <vector>

#include "workspace/change.hpp"

namespace arcsmith {

// The findings of a snapshot that the caller cares about.
using FindProblems = std::function<std::vector<Diagnostic>(const Snapshot&)>;

struct SafeFixes {
  Change change;
  int64_t count = 0;  // Of the fixes in it; one may answer several findings.
  SnapshotPtr after;
  std::vector<Diagnostic> left;  // In `after`.
};

// Every safe fix as one change, with those that come to light once others are made.
Result<SafeFixes> make_safe_fixes(const SnapshotPtr& tree, const FindProblems& find);

bool has_safe_fix(const Diagnostic& diagnostic);

}  // namespace arcsmith
