#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workspace/change.hpp"

namespace arcsmith {

// Several edits, each worked out on the result of those before, as one change.
class EditSteps {
 public:
  explicit EditSteps(const SnapshotPtr& tree) : first_(tree), now_(tree) {}

  // Records of it are valid until the next step.
  const Snapshot& tree() const { return *now_; }
  bool is_refused() const { return refusal_.has_value(); }
  // Does nothing after a refusal.
  void make(const Result<Change>& step);
  // All steps, or the first refusal.
  Result<Change> change() const;

 private:
  SnapshotPtr first_;
  SnapshotPtr now_;
  std::vector<std::string> labels_;
  std::optional<Error> refusal_;
};

}  // namespace arcsmith
