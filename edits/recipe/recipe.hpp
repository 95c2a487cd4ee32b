#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/progress.hpp"
#include "base/result.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/records/face_files.hpp"
#include "formats/syntax/schema.hpp"
#include "workspace/outside_files.hpp"

namespace arcsmith {

inline constexpr int kRecipeVersion = 1;

struct RecipeStep {
  enum class Is : uint8_t { rename_key, rename_record, set, unset };

  Is is = Is::set;
  int line = 0;
  std::string text;             // The whole line.
  Kind kind = Kind::archetype;  // Of a record.
  std::string subject;          // The key, or the record's old name.
  std::string value;            // Or the new name.
  std::string query;            // Empty for every object.
  bool keeps_shown_name = false;
};

// A published upgrade; docs/recipes.md has its format.
struct Recipe {
  std::string source;  // The name of its file, if it has one.
  std::vector<RecipeStep> steps;
  bool is_forced = false;  // Whoever runs it allows keys that the server does not read.

  // "upgrade.recipe:3: " and the cause.
  Error error_at(int line, std::string_view cause) const;
};

// Takes any bytes. It also refuses steps that a second run would repeat on any content.
Result<Recipe> parse_recipe(std::string_view bytes, std::string source = "recipe");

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
