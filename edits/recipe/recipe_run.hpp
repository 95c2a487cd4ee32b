#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "edits/recipe/recipe.hpp"
#include "edits/records/face_files.hpp"
#include "edits/records/record_edit.hpp"

namespace arcsmith {

// What a recipe would do to a snapshot.
struct RecipeRun {
  struct Step {
    int line = 0;
    std::string text;
    int64_t places = 0;  // Objects for a key; lines and images for a record.
  };

  Change change;
  FileDeltas files;
  std::vector<Step> steps;
  std::vector<std::string> notes;  // Whole sentences.
  Result<> keeps_server_names;
};

// Runs the steps in order, on archetypes and maps, and then once more on the result: if that would
// change a byte, the recipe is refused. An error has the line of its step.
Result<RecipeRun> plan_recipe(const SnapshotPtr& tree, const Recipe& recipe, const ReadImage& read,
                              Progress* progress = nullptr);

}  // namespace arcsmith
