#pragma once

#include "base/progress.hpp"
#include "edits/recipe/recipe.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

struct StepOutcome {
  SnapshotPtr after;
  int64_t places = 0;
  int64_t locked = 0;  // Objects that it would have changed, were their files not read-only.
};

// A step that renames, sets or unsets a key.
Result<StepOutcome> run_key_step(const SnapshotPtr& tree, const Recipe& recipe,
                                 const RecipeStep& step, const Progress* progress);

}  // namespace arcsmith
