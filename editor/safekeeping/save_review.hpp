#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/context/live_check.hpp"
#include "workspace/workspace.hpp"

namespace arcsmith {

// Why the author should look at the edits before they are saved.
struct SaveReview {
  SnapshotPtr tree;  // As it was to be saved.
  std::vector<Diagnostic> new_errors;
  std::vector<Origin> deleted;  // A file that is only moved is not among them.

  bool is_needed() const { return !new_errors.empty() || !deleted.empty(); }
};

// Takes what it needs on the UI thread, and can then be run on any.
class SaveReviewer {
 public:
  // `is_checked` tells whether `problems` has been given the current snapshot.
  SaveReviewer(const Workspace& workspace, LiveCheck& problems, bool is_checked);

  SaveReview run() const;

 private:
  std::vector<Diagnostic> new_errors() const;
  std::vector<Diagnostic> errors_of(const Snapshot& tree) const;

  SnapshotPtr saved_;
  SnapshotPtr current_;
  FileDeltas unsaved_;
  Checker checker_;
  std::shared_ptr<const ImageHeaders> headers_;
  std::shared_ptr<const Baseline> as_opened_;
  std::optional<std::vector<Diagnostic>> errors_;  // If the live check has them already.
};

}  // namespace arcsmith
