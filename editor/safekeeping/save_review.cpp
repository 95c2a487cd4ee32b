#include "editor/safekeeping/save_review.hpp"

#include <algorithm>
#include <exception>
#include <set>

#include "checks/check_tree.hpp"

namespace arcsmith {
namespace {

std::vector<Diagnostic> only_errors_of(const std::vector<Diagnostic>& problems) {
  std::vector<Diagnostic> errors;
  std::ranges::copy_if(problems, std::back_inserter(errors),
                       [](const Diagnostic& each) { return each.severity == Severity::error; });
  return errors;
}

}  // namespace

SaveReviewer::SaveReviewer(const Workspace& workspace, LiveCheck& problems, bool is_checked)
    : saved_(workspace.saved()),
      current_(workspace.current()),
      unsaved_(workspace.unsaved()),
      checker_(problems.checker()),
      headers_(problems.headers()),
      as_opened_(problems.baseline()) {
  if (is_checked && problems.is_current()) errors_ = only_errors_of(problems.all());
}

std::vector<Diagnostic> SaveReviewer::errors_of(const Snapshot& tree) const {
  const ImageHeaders none;
  return only_errors_of(Checker(checker_).check(tree, headers_ ? *headers_ : none));
}

std::vector<Diagnostic> SaveReviewer::new_errors() const {
  try {
    std::vector<Diagnostic> errors = errors_ ? *errors_ : errors_of(*current_);
    // Mostly this leaves none, and saves a second check.
    if (as_opened_ && !errors.empty()) errors = as_opened_->new_among(*current_, errors);
    if (errors.empty()) return errors;
    return Baseline(*saved_, errors_of(*saved_)).new_among(*current_, errors);
  } catch (const std::exception&) {
    return {};  // The live check reports a fault in a rule, which must not stop a save.
  }
}

SaveReview SaveReviewer::run() const {
  SaveReview review{current_, new_errors()};
  std::set<std::string_view> created;
  for (const FileDelta& delta : unsaved_) {
    if (!delta.before) created.insert(delta.after->bytes());
  }
  for (const FileDelta& delta : unsaved_) {
    if (!delta.after && !created.contains(delta.before->bytes()))
      review.deleted.push_back(delta.origin());
  }
  return review;
}

}  // namespace arcsmith
