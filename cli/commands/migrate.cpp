#include <fmt/core.h>

#include "commands.hpp"
#include "content.hpp"
#include "diagnostic_report.hpp"
#include "figures.hpp"
#include "migration_report.hpp"
#include "text.hpp"
#include "write_change.hpp"

namespace arcsmith {
namespace {

void print_summary(const Console& console, const Migration& migration, bool written) {
  if (migration.objects.empty()) return console.note("No legacy movement flag to convert.");
  std::vector<std::string> flags;
  for (const auto& [flag, lines] : migration.per_flag)
    flags.push_back(fmt::format("{} {}", with_thousands(lines), flag));
  console.note(fmt::format("{} {}: {}.{}", written ? "Converted" : "Would convert",
                           migration_size_in_words(migration), join(flags, ", "),
                           written ? "" : " Add --write to do it."));
}

Result<Exit> run_migrate(const Arguments& arguments, const Console& console) {
  std::vector<Layer> layers = layers_of(arguments);
  const bool of_maps = arguments.has("--maps");
  if (of_maps) layers.push_back({.root = arguments.text("--maps"), .holds_maps = true});
  const auto tree = open_content(console, std::move(layers));
  if (!tree) return tree.error();
  if (of_maps && ((*tree)->files().empty() || (*tree)->files().back()->format() != Format::map)) {
    return Error{fmt::format("'{}' holds no map: no file there starts with 'arch map'",
                             arguments.text("--maps"))};
  }

  const Migration migration =
      plan_migration(**tree, of_maps ? MigrationTarget::maps : MigrationTarget::archetypes);
  const WriteOutcome outcome =
      write_change(console, *tree, migration.change, arguments.has("--write"));
  if (arguments.text("--format") == "json") {
    console.out.line(outcome.added_to(migration_json(migration)).dump());
  } else if (!arguments.has("--write")) {
    print_diff(console, outcome.files);
  }
  for (const Diagnostic& note : migration.notes)
    console.err.line(diagnostic_text(**tree, note, console.err.style));
  if (outcome.exit != Exit::fine) return outcome.exit;
  print_summary(console, migration, outcome.written);
  return migration.notes.empty() ? Exit::fine : Exit::findings;
}

}  // namespace

Command migrate_command() {
  return {"migrate",
          "Convert legacy movement flags to move_ masks; prints the diff unless told to write",
          {{.name = "--write", .help = "Change the files"},
           {.name = "--maps",
            .help = "Convert the maps in this folder instead; the archetypes are only read",
            .value_name = "DIR"},
           format_option({"text", "json"})},
          {"arcsmith migrate -C samples/legacy/arch",
           "arcsmith migrate -C samples/legacy/arch --maps samples/legacy/maps"},
          run_migrate};
}

}  // namespace arcsmith
