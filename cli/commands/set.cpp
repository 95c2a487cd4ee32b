#include <fmt/core.h>

#include "arc_edit.hpp"
#include "archetypes.hpp"
#include "closest.hpp"
#include "commands.hpp"
#include "content.hpp"
#include "encoding.hpp"
#include "set_field.hpp"
#include "write_change.hpp"

namespace arcsmith {
namespace {

Exit finish_edit(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                 const Result<Change>& change, std::string_view if_unchanged) {
  const WriteOutcome outcome = write_change(console, tree, change, !arguments.has("--dry-run"));
  if (arguments.text("--format") == "json") {
    console.out.line(outcome.added_to(Json::object()).dump());
  } else if (outcome.written) {
    console.out.line(printable(
        fmt::format("{} in {}", change->label(), tree->shown_path(outcome.files[0].origin()))));
  } else {
    print_diff(console, outcome.files);
  }
  if (outcome.exit == Exit::fine && outcome.files.empty()) console.note(if_unchanged);
  return outcome.exit;
}

Result<Change> checked_set(const Arguments& arguments, const Snapshot& tree, Record object) {
  const std::string key = arguments.text("KEY");
  const bool is_new_key = find_line(*object.file, object.object(), key) == nullptr;
  const std::optional<std::string> meant = likely_meant_key(key);
  Result<Change> change = set_field(tree, object, key, arguments.text("VALUE"));
  if (!change || !meant || !is_new_key || arguments.has("--force")) return change;
  return Error{fmt::format("the server knows no key '{}'{} --force writes it all the same", key,
                           did_you_mean(meant))};
}

Result<Exit> run_set(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const auto object = find_or_suggest(**tree, Kind::archetype, arguments.text("NAME"));
  if (!object) return object.error();
  const Result<Change> change = checked_set(arguments, **tree, *object);
  if (change && !change->empty()) {
    const auto doubt = doubt_about_value(**tree, arguments.text("KEY"), arguments.text("VALUE"));
    if (doubt) console.warning(*doubt);
  }
  return finish_edit(arguments, console, *tree, change,
                     fmt::format("{} has that {} already; nothing changed.", object->object_name(),
                                 arguments.text("KEY")));
}

Result<Exit> run_unset(const Arguments& arguments, const Console& console) {
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const auto object = find_or_suggest(**tree, Kind::archetype, arguments.text("NAME"));
  if (!object) return object.error();
  const std::string key = arguments.text("KEY");
  Result<Change> change = unset_field(*object, key);
  if (const auto meant = likely_meant_key(key); meant && change && change->empty()) {
    change =
        Error{fmt::format("{} has no key '{}'{}", object->object_name(), key, did_you_mean(meant))};
  }
  return finish_edit(
      arguments, console, *tree, change,
      fmt::format("{} has no {} line; nothing changed.", object->object_name(), key));
}

std::vector<Option> edit_options() {
  return {
      {.name = "NAME", .help = "An archetype, or a part of one", .required = true},
      {.name = "KEY", .help = "A key as it is written in the file, such as hp", .required = true},
      {.name = "--dry-run", .help = "Print the diff and write nothing"},
      format_option({"text", "json"})};
}

}  // namespace

Command set_command() {
  std::vector<Option> options = edit_options();
  options.push_back(
      {.name = "VALUE", .help = "The new value; types and masks may be words", .required = true});
  options.push_back({.name = "--force", .help = "Write a key although it looks misspelt"});
  return {"set",
          "Set one field of an archetype, and change no other byte",
          options,
          {"arcsmith set -C samples/world bogling maxhp 20 --dry-run",
           "arcsmith set -C samples/world bogling attacktype physical,poison,acid --dry-run"},
          run_set};
}

Command unset_command() {
  return {"unset",
          "Remove one field's line from an archetype",
          edit_options(),
          {"arcsmith unset -C samples/world bogling lore --dry-run"},
          run_unset};
}

}  // namespace arcsmith
