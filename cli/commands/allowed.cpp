#include <fmt/core.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/name_options.hpp"
#include "edits/fields/artifact_header.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "report/contents_report.hpp"
#include "report/records/artifact_report.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 5> kHeaderEdits = {"--remove", "--allow", "--forbid",
                                                          "--chance", "--min-difficulty"};

Result<Change> header_edit(Record artifact, std::string_view edit, const std::string& value) {
  if (edit == "--chance" || edit == "--min-difficulty") {
    const std::string_view key = edit == "--chance" ? "chance" : "difficulty";
    const Result<std::string> number =
        typed_number(value, static_cast<long double>(read_integer(header_text(artifact, key))));
    return number ? set_header_number(artifact, key, *number) : number.error();
  }
  const std::vector<AllowedName> names = allowed_names(artifact);
  const auto listed = std::ranges::find(names, value, &AllowedName::name);
  if (edit == "--remove") {
    if (listed != names.end()) return remove_allowed(artifact, *listed);
    return Error{fmt::format("{} does not list '{}'", artifact.object_name(), value)};
  }
  const bool forbids = edit == "--forbid";
  if (listed == names.end()) return add_allowed(artifact, value, forbids);
  return listed->excludes == forbids ? Change() : flip_allowed(artifact, *listed);
}

void print_allowed(const Arguments& arguments, const Console& console, Record artifact) {
  const int64_t chance = read_integer(header_text(artifact, "chance"));
  const int64_t difficulty = read_integer(header_text(artifact, "difficulty"));
  const Table table = allowed_table(artifact);
  const std::string heading = fmt::format("The artifact {} has weight {}, from difficulty {}",
                                          artifact.object_name(), chance, difficulty);
  if (table.empty() && arguments.wants("text"))
    return print_heading(console, heading + ", on every item of its type");
  print_table(arguments, console, heading, table,
              Json::object()
                  .set("artifact", artifact.object_name())
                  .set("chance", chance)
                  .set("min_difficulty", difficulty),
              "items");
}

void warn_of_new_names(const Console& console, const Snapshot& tree, Record before, Record after) {
  const int64_t type = load_object(tree, before).number("type");
  const std::vector<AllowedName> old_names = allowed_names(before);
  for (const AllowedName& each : allowed_names(after)) {
    const auto is_called_so = [&](const NamedRecord& item) {
      return item.name == each.name ||
             load_without_inventory(tree, item.record).text("name") == each.name;
    };
    if (std::ranges::count(old_names, each.name, &AllowedName::name) == 0 &&
        std::ranges::none_of(tree.archetypes_of_type(type), is_called_so))
      console.warning(fmt::format("no archetype of type {} is called '{}', so the name {} nothing",
                                  type, each.name, each.excludes ? "forbids" : "admits"));
  }
}

Result<Exit> run_allowed(const Arguments& arguments, const Console& console) {
  const bool edits =
      std::ranges::any_of(kHeaderEdits, [&](std::string_view edit) { return arguments.has(edit); });
  if (!edits && arguments.has("--write")) return Error{"--write needs an edit, such as --allow"};
  if (edits && arguments.has("--changes")) return Error{"--changes takes no edit"};
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const Result<Record> artifact =
      record_meant(arguments, **tree, Kind::artifact, arguments.text("NAME"));
  if (!artifact) return artifact.error();
  if (arguments.has("--changes")) {
    print_table(arguments, console,
                fmt::format("What {} makes of each item", artifact->object_name()),
                artifact_outcomes_table(artifact_outcomes(**tree, *artifact)),
                Json::object().set("artifact", artifact->object_name()), "changes");
    return Exit::fine;
  }
  if (!edits) {
    print_allowed(arguments, console, *artifact);
    return Exit::fine;
  }
  if (const Result<> fit = check_format_of_edit(arguments); !fit) return fit.error();
  EditSteps steps(*tree);
  for (const std::string_view edit : kHeaderEdits) {
    // A comma in a number is a mistake to refuse, not a list.
    const bool is_number = edit == "--chance" || edit == "--min-difficulty";
    for (const std::string& value : is_number ? arguments.all(edit) : arguments.list(edit)) {
      const FilePtr file = steps.tree().file(artifact->file->origin());
      steps.make(header_edit({file.get(), artifact->index}, edit, value));
    }
  }
  const Record edited{steps.tree().file(artifact->file->origin()).get(), artifact->index};
  if (!allowed_names(*artifact).empty() && allowed_names(edited).empty())
    console.warning("with no item left on its Allowed line, it can change every item of its type");
  warn_of_new_names(console, **tree, *artifact, edited);
  return print_or_write(arguments, console, *tree, steps.change());
}

}  // namespace

Command allowed_command() {
  return {"allowed",
          "Show which items an artifact may change and how often, or edit that",
          with_write_options(
              {needed("NAME", "An artifact", "ARTIFACT"),
               {"--changes", "Show each item that it is allowed on, before and after"},
               {"--allow", "Allow it on these items", "ARCH,..."},
               {"--forbid", "Forbid it on these items", "ARCH,..."},
               {"--remove", "Take these items off its Allowed line", "ARCH,..."},
               {"--chance",
                "Set how often it is picked, as a weight among the artifacts of its type", "N"},
               {"--min-difficulty", "Set the lowest difficulty at which it appears", "N"},
               at_option()},
              table_format_option()),
          {"arcsmith allowed -C samples/world Smouldering",
           "arcsmith allowed -C samples/world Smouldering --changes",
           "arcsmith allowed -C samples/world Smouldering --forbid willow_bow --chance 40"},
          run_allowed,
          "What it does to an item is in its fields, which 'set --kind artifact' edits."};
}

}  // namespace arcsmith
