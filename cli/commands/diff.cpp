#include "cli/core/content.hpp"
#include "cli/git/git_revision.hpp"
#include "cli/options/loot_options.hpp"
#include "workspace/content_top.hpp"

namespace arcsmith {
namespace {

// `side` is OLD or NEW. A revision is one of the other side's folder and of those of -C.
Result<SnapshotPtr> open_side(const Arguments& arguments, const Console& console,
                              std::string_view side, std::string_view other) {
  const auto is_folder = [&](std::string_view name) {
    const auto status = console.disk.stat(arguments.text(name));
    return arguments.has(name) && status && status->is == Disk::Is::folder;
  };
  std::vector<Layer> layers = layers_of(arguments);
  // Like is compared with like: a part of a tree with this subfolder alone.
  if (!arguments.has("-C") && is_folder("OLD") &&
      !has_file_of_a_top(console.disk, arguments.text("OLD")))
    layers = {{"."}};
  const bool has_own_folder = is_folder(side);
  if (has_own_folder || (arguments.has(side) && is_folder(other))) {
    if (!arguments.has("-C") || !arguments.has("NEW")) layers.pop_back();
    layers.push_back({arguments.text(has_own_folder ? side : other)});
  }
  if (has_own_folder || !arguments.has(side))
    return open_layers(arguments, console, std::move(layers));
  const auto then = load_revision(console.disk, std::move(layers), arguments.text(side),
                                  RevisionImages::left_out);
  if (!then) return Error{then.error().message + ", and no folder has that name"};
  for (const std::string& note : then->notes) console.note(note);
  return then->tree;
}

Result<Exit> run_diff(const Arguments& arguments, const Console& console) {
  const auto before = open_side(arguments, console, "OLD", "NEW");
  if (!before) return before.error();
  const auto after = open_side(arguments, console, "NEW", "OLD");
  if (!after) return after.error();
  const Result<LootDiff> diff = compare_as_asked(arguments, console, **before, **after);
  if (!diff) return diff.error();
  return print_loot_diff(arguments, console, *diff);
}

}  // namespace

Command diff_command() {
  return {
      "diff",
      "Show what a change does to odds, values and item powers",
      with_loot_diff_options(
          {needed("OLD", "A content folder, or a git revision of the other one", "DIR"),
           {"NEW", "The same (default: the last folder of -C, or the content around you)", "DIR"},
           table_format_option({"markdown"})}),
      {"arcsmith diff samples/legacy/arch samples/world --rolls 1000 --format markdown",
       "arcsmith diff HEAD"},
      run_diff,
      "With both OLD and NEW, the folders of -C lie beneath each. A revision rolls back every "
      "folder, each in its own repository. CSV has a row for each figure "
      "that moved, of lists and of the archetypes that they reach."};
}

}  // namespace arcsmith
