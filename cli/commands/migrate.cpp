#include <fmt/core.h>

#include "commands.hpp"
#include "content.hpp"
#include "diagnostic_report.hpp"
#include "figures.hpp"
#include "migration_report.hpp"
#include "name_options.hpp"
#include "names_report.hpp"
#include "write_change.hpp"

namespace arcsmith {
namespace {

Result<MigrationChoice> chosen_conversions(const Arguments& arguments) {
  MigrationChoice choice;
  if (arguments.has("--maps")) choice.target = MigrationTarget::maps;
  if (arguments.has("--all") && arguments.has("--only"))
    return Error{"migrate takes either --all or --only"};
  if (arguments.has("--all")) choice.choose_all();
  if (arguments.has("--only")) choice.conversions.clear();
  for (const std::string& name : arguments.list("--only")) {
    const Result<const Conversion*> conversion = find_conversion(name);
    if (!conversion) return conversion.error();
    choice.conversions.push_back(*conversion);
  }
  return choice;
}

// With all conversions, what the server would misread is on the list of decisions instead.
Result<SnapshotPtr> open_for_migration(const Arguments& arguments, const Console& console) {
  if (arguments.has("--all") && !arguments.has("--maps"))
    return load_content(console, layers_of(arguments));
  return with_maps_checked(open_content(console, layers_with_maps(arguments)));
}

void print_files_changed(const Console& console, const WriteOutcome& outcome,
                         std::string_view if_none = "Nothing to convert.") {
  if (outcome.files.empty()) return console.note(if_none);
  console.note(fmt::format(
      fmt::runtime(outcome.written ? "Changed {}." : "Would change {}. Add --write to do it."),
      counted_size(outcome.files, "file")));
}

void print_migration_counts(const Console& console, const Migration& migration,
                            const WriteOutcome& outcome) {
  if (outcome.files.empty()) return print_files_changed(console, outcome);
  console.err.write(counts_table(migration).text(console.err.style));
  if (!migration.per_flag.empty())
    console.note(fmt::format("The movement flags: {}.", flags_in_words(migration)));
  print_files_changed(console, outcome);
}

void print_decisions(const Console& console, const Snapshot& tree,
                     const std::vector<Diagnostic>& decisions) {
  if (decisions.empty()) return;
  console.note(fmt::format("{} a person's decision:",
                           counted_size(decisions, "place needs", "places need")));
  for (const Diagnostic& each : decisions)
    console.err.line(diagnostic_text(tree, each, console.err.style));
}

Result<Exit> run_recipe(const Arguments& arguments, const Console& console) {
  for (const std::string_view option : {"--all", "--only", "--list"}) {
    if (arguments.has(option))
      return Error{fmt::format("migrate takes either --recipe or {}", option)};
  }
  const Result<Recipe> recipe = read_recipe(console.disk, arguments.text("--recipe"));
  if (!recipe) return recipe.error();
  const Result<SnapshotPtr> tree = open_for_migration(arguments, console);
  if (!tree) return tree.error();
  const Result<RecipeRun> run = plan_recipe(*tree, *recipe, images_from(console.disk, **tree));
  if (!run) return run.error();
  const WriteOutcome outcome = write_change(console, *tree, run->change, arguments.has("--write"));
  const Table steps = recipe_steps_table(*run);
  if (arguments.text("--format") == "json") {
    Json result =
        Json::object().set("steps", steps.json()).set("notes", Json::array_of(run->notes));
    console.out.line(outcome.added_to(std::move(result)).dump());
  } else if (!arguments.has("--write")) {
    print_diff(console, outcome.files);
  }
  if (outcome.exit != Exit::fine) return outcome.exit;
  if (!outcome.files.empty()) console.err.write(steps.text(console.err.style));
  for (const std::string& note : run->notes) console.note(note);
  print_files_changed(console, outcome, "The recipe has nothing left to change.");
  return Exit::fine;
}

Result<Exit> run_migrate(const Arguments& arguments, const Console& console) {
  if (arguments.has("--recipe")) return run_recipe(arguments, console);
  const bool as_json = arguments.text("--format") == "json";
  if (arguments.has("--list")) {
    const Table table = conversions_table();
    console.out.write(as_json ? table.json().dump() + "\n" : table.text(console.out.style));
    return Exit::fine;
  }
  const Result<MigrationChoice> choice = chosen_conversions(arguments);
  if (!choice) return choice.error();
  const Result<SnapshotPtr> tree = open_for_migration(arguments, console);
  if (!tree) return tree.error();
  const Result<Migration> migration = plan_migration(*tree, *choice);
  if (!migration) return migration.error();

  const WriteOutcome outcome =
      write_change(console, *tree, migration->change, arguments.has("--write"));
  // Their lines are those of the files as they are now on disk.
  const std::vector<Diagnostic> decisions =
      outcome.written ? migration->decisions : migration->decisions_before();
  if (as_json) {
    console.out.line(outcome.added_to(migration_json(*migration, decisions)).dump());
  } else if (!arguments.has("--write")) {
    print_diff(console, outcome.files);
  }
  if (outcome.exit != Exit::fine) return outcome.exit;
  print_migration_counts(console, *migration, outcome);
  print_decisions(console, **tree, decisions);
  return decisions.empty() ? Exit::fine : Exit::findings;
}

}  // namespace

Command migrate_command() {
  return {
      "migrate",
      "Bring old content up to date, by default only its movement flags; prints the diff "
      "unless told to write",
      {{.name = "--write", .help = "Change the files"},
       {.name = "--all", .help = "Run every conversion"},
       {.name = "--only",
        .help = "Run just these conversions",
        .value_name = "NAME,...",
        .repeats = true},
       {.name = "--list", .help = "List the conversions, and convert nothing"},
       {.name = "--recipe",
        .help = "Run the steps of this file in place of the conversions",
        .value_name = "FILE"},
       {.name = "--maps",
        .help = "Convert the maps in this folder instead; a recipe changes them and the archetypes",
        .value_name = "DIR"},
       format_option({"text", "json"})},
      {"arcsmith migrate -C samples/legacy/arch", "arcsmith migrate --list",
       "arcsmith migrate -C samples/legacy/arch --only resistances,animations",
       "arcsmith migrate -C samples/legacy/arch --all",
       "arcsmith migrate -C samples/legacy/arch --maps samples/legacy/maps --all",
       "arcsmith migrate -C samples/legacy/arch --recipe samples/legacy/upgrade.recipe"},
      run_migrate};
}

}  // namespace arcsmith
