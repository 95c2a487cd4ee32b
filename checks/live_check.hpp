#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "base/job.hpp"
#include "checks/baseline.hpp"
#include "checks/check_tree.hpp"
#include "workspace/image_headers.hpp"

namespace arcsmith {

// What the rules find in the content as it is now. They run again in the background after each
// edit. Until they are done the last findings stand, moved along with their lines.
class LiveCheck {
 public:
  // Call before each round of questions. `opened` is the content before any edit. Another thread
  // calls `wake` when there is a result to take.
  void update(const SnapshotPtr& tree, const SnapshotPtr& opened, Disk& disk,
              const std::function<void()>& wake);
  // The progress of the check that is under way, or null.
  Progress* progress() { return job_.progress(); }
  bool has_result() const { return job_.result().has_value(); }
  bool is_current() const { return has_result() && job_.result()->tree == tree_; }
  // It changes whenever `all` does.
  int revision() const { return revision_; }

  // Sorted by file and line.
  const std::vector<Diagnostic>& all() const { return current_; }
  int64_t count(Severity severity) const { return counts_.at(static_cast<size_t>(severity)); }
  // The findings to mark that start in `span` of the file, worst first.
  std::vector<const Diagnostic*> within(const File& file, Span span) const;
  std::vector<const Diagnostic*> within(const File& file) const;
  // The findings that are on no line. The snapshot need not hold the file.
  std::vector<const Diagnostic*> of_whole_file(const Origin& file) const;

  // These are null until there is a result. The baseline is the content as it was opened.
  std::shared_ptr<const ImageHeaders> headers() const;
  std::shared_ptr<const Baseline> baseline() const;
  // A copy of the last checker, which redoes only what has changed since its check.
  Checker checker() const { return has_result() ? job_.result()->checker : Checker(); }

  bool marks_hints = false;

 private:
  struct Checked {
    SnapshotPtr tree;
    std::shared_ptr<const ImageHeaders> headers;
    std::shared_ptr<const Baseline> baseline;
    Checker checker;
    std::shared_ptr<std::vector<Diagnostic>> diagnostics;  // Until they are taken.
  };

  void start(const SnapshotPtr& tree, Disk& disk, const std::function<void()>& wake);

  Job<Checked> job_;
  SnapshotPtr tree_;
  std::vector<Diagnostic> current_;
  std::array<int64_t, 3> counts_{};  // By Severity.
  int revision_ = 0;
};

}  // namespace arcsmith
