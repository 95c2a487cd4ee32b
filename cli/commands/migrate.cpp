#include <fmt/core.h>

#include "base/encoding.hpp"
#include "checks/checked_migration.hpp"
#include "cli/core/command.hpp"
#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "report/migration_report.hpp"
#include "report/names_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/load.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

// What `migrate --recipe` does.
Result<Exit> run_recipe(const Arguments& arguments, const Console& console) {
  const std::string path = arguments.text("--recipe");
  const Result<std::string> text = read_recipe_text(console.disk, path);
  Result<Recipe> recipe = text ? parse_recipe(*text, path) : text.error();
  if (!recipe) return recipe.error();
  recipe->is_forced = arguments.has("--force");
  const Result<SnapshotPtr> tree = open_layers(arguments, console, layers_with_maps(arguments));
  if (!tree) return tree.error();
  if (const Result<> all = check_maps_are_not_missed(arguments, console, **tree); !all) {
    console.error(all.error().message);
    return Exit::findings;
  }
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

Result<MigrationChoice> chosen_conversions(const Arguments& arguments) {
  MigrationChoice choice;
  if (arguments.has("--maps")) choice.target = MigrationTarget::maps;
  if (arguments.has("--all")) choice.choose_all();
  if (arguments.has("--only")) choice.conversions.clear();
  for (const std::string& name : arguments.list("--only")) {
    const Result<const Conversion*> conversion = find_conversion(name);
    if (!conversion) return conversion.error();
    choice.conversions.push_back(*conversion);
  }
  return choice;
}

Result<SnapshotPtr> open_for_migration(const Arguments& arguments, const Console& console) {
  std::vector<Layer> layers =
      arguments.has("--maps") ? layers_with_maps(arguments) : layers_of(arguments);
  const Whereabouts& here = arguments.here;
  // A conversion covers all that is open, so without --maps open only the current folder.
  if (!here.subfolder.empty() && !arguments.has("--maps")) {
    const Result<SnapshotPtr> around =
        here.content ? here.content : load_snapshot(console.disk, {here.layer()});
    if (const auto game = around ? other_game(**around) : std::nullopt) return Error{*game};
    layers.front() = {"."};
    console.note(fmt::format("Opened only this folder; -C {} migrates all of {}.", here.top,
                             here.top_in_full));
  }
  // With all conversions, what the server would misread is on the list of decisions instead.
  return open_layers(arguments, console, std::move(layers),
                     {.warns = !arguments.has("--all") || arguments.has("--maps")});
}

WriteOutcome write_migration(Arguments arguments, const Console& console, const SnapshotPtr& tree,
                             const Change& change) {
  arguments.here = {};  // Its paths start at the folder that it opened.
  return write_change(arguments, console, tree, change);
}

void print_migration_counts(const Console& console, const Migration& migration) {
  console.err.write(counts_table(migration).text(console.err.style));
  if (!migration.per_flag.empty())
    console.note(fmt::format("The movement flags: {}.", flags_in_words(migration)));
}

void print_play_changes(const Console& console, const Migration& migration) {
  if (migration.changes_play.empty()) return;
  console.note(play_changes_heading(migration.changes_play.size(), false) + ":");
  for (const PlayChange& each : migration.changes_play) {
    console.err.line(fmt::format(
        "{}: {}", console.err.style.bold(place_text(*migration.before, each.origin, each.line)),
        printable(play_change_in_words(each))));
  }
}

void print_decisions(const Console& console, const Snapshot& tree,
                     const std::vector<Diagnostic>& decisions) {
  if (decisions.empty()) return;
  console.note(fmt::format("{} a person's decision:",
                           counted_size(decisions, "place needs", "places need")));
  for (const Diagnostic& each : decisions)
    console.err.line(diagnostic_text(tree, each, console.err.style));
}

Result<Exit> run_migrate(const Arguments& arguments, const Console& console) {
  for (const Result<>& one : {arguments.at_most_one({"--recipe", "--all", "--only"}),
                              arguments.at_most_one({"--recipe", "--list"})}) {
    if (!one) return one.error();
  }
  if (arguments.has("--recipe")) return run_recipe(arguments, console);
  if (arguments.has("--force")) return Error{"--force needs --recipe"};
  if (arguments.has("--list")) {
    const Table table = conversions_table();
    console.out.write(arguments.wants("json") ? table.json().dump() + "\n"
                                              : table.text(console.out.style));
    return Exit::fine;
  }
  const Result<MigrationChoice> choice = chosen_conversions(arguments);
  if (!choice) return choice.error();
  const Result<SnapshotPtr> tree = open_for_migration(arguments, console);
  if (!tree) return tree.error();
  if (arguments.has("--maps") && !arguments.has("-C") && (*tree)->winners(Kind::archetype).empty())
    return Error{
        "maps are converted with their archetypes, and none is here; name their folder with -C"};
  const Result<Migration> migration = plan_checked_migration(*tree, *choice);
  if (!migration) return migration.error();

  // The changes to play come before a write. In a dry run they follow the diff, which would hide
  // them.
  if (arguments.has("--write")) print_play_changes(console, *migration);
  const WriteOutcome outcome = write_migration(arguments, console, *tree, migration->change);
  // The line numbers must fit the files as this run leaves them.
  const std::vector<Diagnostic> decisions =
      outcome.written ? migration->decisions : migration->decisions_before();
  outcome.print(arguments, console, migration_json(*migration, decisions));
  if (outcome.exit != Exit::fine) return outcome.exit;
  if (!arguments.has("--write")) print_play_changes(console, *migration);
  if (!outcome.files.empty()) print_migration_counts(console, *migration);
  console.note(outcome.files.empty() ? "Nothing to convert." : outcome.summary());
  print_decisions(console, **tree, decisions);
  if (arguments.has("--maps") && choice->has_all())
    console.note("'arcsmith check' with the same --maps finds other mistakes in the maps.");
  return decisions.empty() ? Exit::fine : Exit::findings;
}

}  // namespace

Command migrate_command() {
  return {"migrate",
          "Bring old archetypes or maps up to date",
          with_write_options(
              {{"--all", "Run every conversion"},
               {"--only", "Only these conversions", "CONVERSION,..."},
               {"--list", "List the conversions, and convert nothing"},
               {"--recipe", "Run the steps of this file in place of the conversions", "FILE"},
               {"--force",
                "Let a recipe rename what the server asks for, or write keys that it ignores"},
               maps_option(),
               no_maps_option()}),
          {"arcsmith migrate -C samples/legacy/arch", "arcsmith migrate --list",
           "arcsmith migrate -C samples/legacy/arch --only resistances,animations",
           "arcsmith migrate -C samples/legacy/arch --all",
           "arcsmith migrate -C samples/legacy/arch --maps samples/legacy/maps --all",
           "arcsmith migrate -C samples/legacy/arch --recipe samples/legacy/upgrade.recipe"},
          run_migrate,
          "Without --all or --only, it converts the movement flags. With --maps it converts the "
          "maps and not the archetypes; a recipe changes both. It lists what will play "
          "differently. The exit "
          "status is 1 if a place needs a person's decision."};
}

}  // namespace arcsmith
