#pragma once

#include <memory>
#include <vector>

#include "base/progress.hpp"
#include "workspace/change.hpp"
#include "workspace/image_headers.hpp"

namespace arcsmith {

// Checks one snapshot after another, and redoes only what their differences touch. A copy is cheap,
// and goes on by itself.
class Checker {
 public:
  Checker() = default;
  // A checker that runs only once need not note what each file's findings depend on.
  explicit Checker(bool checks_again) : checks_again_(checks_again) {}

  // Everything that any rule finds, sorted by file, line and rule. Fixes apply to `tree`, and there
  // are none for a file that is read-only. After a cancel there is nothing.
  std::vector<Diagnostic> check(const Snapshot& tree, const ImageHeaders& headers,
                                Progress* progress = nullptr);
  // How many files the last check had to read.
  size_t files_checked() const { return files_checked_; }

 private:
  struct Memory;

  bool checks_again_ = true;
  std::shared_ptr<const Memory> memory_;
  size_t files_checked_ = 0;
};

inline std::vector<Diagnostic> check_tree(const Snapshot& tree, const ImageHeaders& headers,
                                          Progress* progress = nullptr) {
  return Checker(false).check(tree, headers, progress);
}

}  // namespace arcsmith
