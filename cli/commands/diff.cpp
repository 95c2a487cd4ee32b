#include <memory>
#include <optional>
#include <utility>

#include "cli/core/content.hpp"
#include "cli/git/git_revision.hpp"
#include "cli/options/loot_options.hpp"
#include "workspace/content_top.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

bool names_folder(const Arguments& arguments, const Console& console, std::string_view side) {
  const auto status = console.disk.stat(arguments.text(side));
  return arguments.has(side) && status && status->is == Disk::Is::folder;
}

// A revision is one of the other side's folder and of those of -C.
std::vector<Layer> layers_of_side(const Arguments& arguments, const Console& console,
                                  std::string_view side, std::string_view other) {
  const auto is_folder = [&](std::string_view name) {
    return names_folder(arguments, console, name);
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
  return layers;
}

struct MapsOfDiff {
  Layer layer;
  int number = 0;
  std::vector<FilePtr> files;
};

// Both sides share them, as two copies of a world would not fit in memory.
Result<std::optional<MapsOfDiff>> open_maps_of_diff(const Arguments& arguments,
                                                    const Console& console) {
  const std::optional<MapsOfDiff> none;
  const bool has_own_content =
      names_folder(arguments, console, "OLD") && names_folder(arguments, console, "NEW");
  if (has_own_content && !arguments.has("--maps") && !arguments.has("-C")) return none;
  MapsOfDiff maps{layers_with_maps(arguments).back()};
  if (!maps.layer.holds_maps) return none;
  maps.number = static_cast<int>(layers_of_side(arguments, console, "NEW", "OLD").size());
  Result<LoadedFiles> loaded = load_layer(console.disk, maps.layer, maps.number);
  if (!loaded) return loaded.error();
  maps.files = std::move(loaded->files);
  return std::optional(std::move(maps));
}

// `side` is OLD or NEW.
Result<SnapshotPtr> open_side(const Arguments& arguments, const Console& console,
                              std::string_view side, std::string_view other,
                              const std::optional<MapsOfDiff>& maps) {
  const std::vector<Layer> layers = layers_of_side(arguments, console, side, other);
  const auto joined = [&](const Result<SnapshotPtr>& tree,
                          std::vector<FilePtr> files) -> Result<SnapshotPtr> {
    if (!tree || !maps) return tree;
    std::vector<Layer> all = (*tree)->layers();
    all.push_back(maps->layer);
    files.insert(files.begin(), (*tree)->files().begin(), (*tree)->files().end());
    return std::make_shared<const Snapshot>(std::move(all), std::move(files),
                                            (*tree)->unreadable());
  };
  const std::vector<FilePtr> now = maps ? maps->files : std::vector<FilePtr>();
  if (names_folder(arguments, console, side) || !arguments.has(side))
    return joined(open_layers(arguments, console, layers), now);
  const std::string revision = arguments.text(side);
  const auto then = load_revision(console.disk, layers, revision, RevisionImages::left_out);
  const Result<std::vector<FilePtr>> maps_then =
      maps ? maps_at_revision(console.disk, maps->layer, maps->number, now, revision) : Error{};
  if (!then && !maps_then) return Error{then.error().message + ", and no folder has that name"};
  if (!then || (maps && !maps_then))
    console.note((then ? maps_then.error() : then.error()).message +
                 "; that folder counts as unchanged.");
  if (!then) return joined(open_layers(arguments, console, layers), *maps_then);
  for (const std::string& note : then->notes) console.note(note);
  return joined(then->tree, maps_then ? *maps_then : now);
}

Result<Exit> run_diff(const Arguments& arguments, const Console& console) {
  const auto maps = open_maps_of_diff(arguments, console);
  if (!maps) return maps.error();
  const auto before = open_side(arguments, console, "OLD", "NEW", *maps);
  if (!before) return before.error();
  const auto after = open_side(arguments, console, "NEW", "OLD", *maps);
  if (!after) return after.error();
  const Result<LootDiff> diff = compare_as_asked(arguments, console, **before, **after);
  if (!diff) return diff.error();
  return print_loot_diff(arguments, console, *diff);
}

}  // namespace

Command diff_command() {
  return {
      "diff",
      "Show what a change does to odds, values, item powers and maps",
      with_loot_diff_options(
          {needed("OLD", "A content folder, or a git revision of the other one", "DIR"),
           {"NEW", "The same (default: the last folder of -C, or the content around you)", "DIR"},
           maps_option(),
           table_format_option({"markdown"})}),
      {"arcsmith diff samples/legacy/arch samples/world --rolls 1000 --format markdown",
       "arcsmith diff samples/world samples/hard_winter -C samples/world --maps samples/maps "
       "--rolls 100",
       "arcsmith diff HEAD"},
      run_diff,
      "With both OLD and NEW, the folders of -C lie beneath each. A revision rolls back every "
      "folder, each in its own repository. CSV has a row for each figure "
      "that moved, of lists and of the archetypes that they reach, and one for each map that is "
      "touched."};
}

}  // namespace arcsmith
