#include "cli/core/edit_steps.hpp"

#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"

namespace arcsmith {

void EditSteps::make(const Result<Change>& step) {
  if (refusal_) return;
  const Result<Change> placed = step ? into_top_layer(now_, *step) : step.error();
  const Result<SnapshotPtr> next = placed ? apply_change(now_, *placed) : placed.error();
  if (!next) {
    refusal_ = next.error();
    return;
  }
  if (*next != now_) labels_.push_back(step->label());
  now_ = *next;
}

Result<Change> EditSteps::change() const {
  if (refusal_) return *refusal_;
  return change_between(*first_, *now_, join(labels_, "; "));
}

}  // namespace arcsmith
