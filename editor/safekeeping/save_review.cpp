#include "save_review.hpp"

#include <algorithm>
#include <set>

#include "check_tree.hpp"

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
      headers_(problems.headers()),
      as_opened_(problems.baseline()) {
  if (is_checked && problems.has_result() && problems.progress() == nullptr)
    errors_ = only_errors_of(problems.all());
}

std::vector<Diagnostic> SaveReviewer::errors_of(const Snapshot& tree) const {
  const ImageHeaders none;
  return only_errors_of(check_tree(tree, headers_ ? *headers_ : none));
}

SaveReview SaveReviewer::run() const {
  SaveReview review{current_, errors_ ? *errors_ : errors_of(*current_)};
  // Mostly this leaves none, and saves a second check.
  if (as_opened_) review.new_errors = as_opened_->new_among(*current_, review.new_errors);
  if (!review.new_errors.empty()) {
    review.new_errors =
        Baseline(*saved_, errors_of(*saved_)).new_among(*current_, review.new_errors);
  }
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
