#pragma once

#include <map>
#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The findings of an earlier state, to tell which are new. A finding stays the same when its line
// or its file moves, even when the line moves to another file. It is new once the text of its line
// changes.
class Baseline {
 public:
  Baseline(const Snapshot& tree, const std::vector<Diagnostic>& found);

  // `found` are findings of `tree`.
  std::vector<Diagnostic> new_among(const Snapshot& tree, std::vector<Diagnostic> found) const;

 private:
  struct Known {
    Origin origin;
    FilePtr file;  // As it was. Null for a finding on a whole file.
  };

  // By what a finding is about.
  std::map<std::string, std::vector<Known>> known_;
};

}  // namespace arcsmith
