#include "cli/commands/migrate_recipe.hpp"

#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "report/names_report.hpp"

namespace arcsmith {

Result<Exit> run_recipe(const Arguments& arguments, const Console& console) {
  const std::string path = arguments.text("--recipe");
  const Result<std::string> text = read_recipe_text(console.disk, path);
  Result<Recipe> recipe = text ? parse_recipe(*text, path) : text.error();
  if (!recipe) return recipe.error();
  recipe->is_forced = arguments.has("--force");
  const Result<SnapshotPtr> tree = open_layers(arguments, console, layers_with_maps(arguments));
  if (!tree) return tree.error();
  const ReadImage read = images_from(console.disk, **tree);
  const Result<RecipeRun> run = plan_recipe(*tree, *recipe, read);
  if (!run) {
    recipe->is_forced = true;
    return plan_recipe(*tree, *recipe, read) ? unless_forced(run.error()) : run.error();
  }
  const WriteOutcome outcome = write_change(arguments, console, *tree, run->change);
  const Table steps = recipe_steps_table(*run);
  outcome.print(arguments, console,
                Json::object().set("steps", steps.json()).set("notes", Json::array_of(run->notes)));
  if (outcome.exit != Exit::fine) return outcome.exit;
  if (!outcome.files.empty()) console.err.write(steps.text(console.err.style));
  for (const std::string& note : run->notes) console.note(note);
  console.note(outcome.files.empty() ? "The recipe has nothing left to change."
                                     : outcome.summary());
  return Exit::fine;
}

}  // namespace arcsmith
