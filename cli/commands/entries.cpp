#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/print_table.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/entry_edits.hpp"
#include "cli/options/loot_diff_options.hpp"
#include "game/loot/quick_drops.hpp"
#include "report/contents_report.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

Result<Record> list_to_edit(const Snapshot& tree, const std::string& name) {
  Result<Record> list = find_or_suggest(tree, Kind::list, name);
  const std::string its_list = list ? "" : list_rolled_by(tree, name);
  if (its_list.empty()) return list;
  return Error{fmt::format("'{}' is an archetype; its list is '{}'", name, its_list)};
}

void print_entries(const Arguments& arguments, const Console& console, const Snapshot& tree,
                   Record list) {
  const std::string name = arguments.text("LIST");
  const bool picks_one = list.list().picks_one;
  print_table(
      arguments, console,
      fmt::format("The list {} {}", name, picks_one ? "picks one entry" : "rolls each entry"),
      entries_table(tree, list), Json::object().set("list", name).set("picks_one", picks_one),
      "entries");
}

// The comparison comes first, so that a mistake in its options changes no file.
Result<Exit> print_loot_and_write(const Arguments& arguments, const Console& console,
                                  const SnapshotPtr& tree, const EditSteps& steps) {
  const Result<LootDiff> diff = compare_as_asked(arguments, console, *tree, steps.tree());
  if (!diff) return diff.error();
  const WriteOutcome outcome =
      write_change(arguments, console, tree, steps.change(), {.edits_records = true});
  if (outcome.exit != Exit::fine) return outcome.exit;
  const Exit exit = print_loot_diff(arguments, console, *diff, outcome.added_to(Json::object()));
  console.note(outcome.summary());
  return exit;
}

Result<Exit> run_entries(const Arguments& arguments, const Console& console) {
  for (const Option& option : with_loot_diff_options({})) {
    if (const Result<> fit = arguments.only_with({option.name}, "--loot"); !fit) return fit.error();
  }
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const Result<Record> list = list_to_edit(**tree, arguments.text("LIST"));
  if (!list) return list.error();
  EditSteps steps(*tree);
  const Result<bool> edits = make_entry_edits(arguments, console, steps);
  if (!edits) return edits.error();
  if (!*edits) {
    if (arguments.has("--loot")) return Error{"--loot needs an edit, such as --share"};
    print_entries(arguments, console, **tree, *list);
    return Exit::fine;
  }
  if (arguments.has("--loot") && !steps.is_refused())
    return print_loot_and_write(arguments, console, *tree, steps);
  if (const Result<> fit = check_format_of_edit(arguments); !fit && !steps.is_refused())
    return fit.error();
  return print_or_write(arguments, console, *tree, steps.change());
}

}  // namespace

Command entries_command() {
  std::vector<Option> options = entry_edit_options();
  options.push_back(needed("LIST", "A treasure list", "LIST"));
  options.push_back({"--loot", "Show what the edit does to all loot, in place of its diff"});
  return {
      "entries",
      "Show the entries of a treasure list, or edit them",
      with_write_options(with_loot_diff_options(std::move(options)), table_format_option()),
      {"arcsmith entries -C samples/world bogling",
       "arcsmith entries -C samples/world bogling --entry gems --share '*2' --loot --rolls 1000",
       "arcsmith entries -C samples/world gems --add fire_opal --set chance=5 --above 1",
       "arcsmith entries -C samples/world bogling --entry 5-6 --extract bogling_food"},
      run_entries,
      "--set, --unset and --share change the entry of --entry or --add. A number in --set may "
      "be a calculation, as in 'nrof=*2'. --loot compares as diff does, with the same options."};
}

}  // namespace arcsmith
