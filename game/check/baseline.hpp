#pragma once

#include <map>
#include <string>
#include <vector>

#include "snapshot.hpp"

namespace arcsmith {

// The findings of an earlier state, to tell new ones from. A finding stays the same one when its
// line or its file moves, and is new once its line is written otherwise.
class Baseline {
 public:
  Baseline(const Snapshot& tree, const std::vector<Diagnostic>& found);

  // `found` are findings of `tree`.
  std::vector<Diagnostic> new_among(const Snapshot& tree, std::vector<Diagnostic> found) const;

 private:
  // By what a finding is about, the file of each.
  std::map<std::string, std::vector<Origin>> known_;
};

}  // namespace arcsmith
