#include <memory>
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

// The folders of one side. If that side is a revision, it takes the other side's folder.
std::vector<Layer> layers_of_side(const Arguments& arguments, const Console& console,
                                  std::string_view side, std::string_view other) {
  const auto is_folder = [&](std::string_view name) {
    return names_folder(arguments, console, name);
  };
  std::vector<Layer> layers = layers_of(arguments);
  // If OLD is only a part of a tree, it is compared with the current subfolder alone.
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

// A folder of maps as it is now. Both sides share its files, as two worlds take too much memory.
struct MapsOfDiff {
  Layer layer;
  int number = 0;
  std::vector<FilePtr> files;
};

Result<std::vector<MapsOfDiff>> open_maps_of_diff(const Arguments& arguments,
                                                  const Console& console) {
  std::vector<MapsOfDiff> all;
  // The maps around the current folder have nothing to do with two other folders.
  if (names_folder(arguments, console, "OLD") && names_folder(arguments, console, "NEW") &&
      !arguments.has("--maps"))
    return all;
  std::vector<Layer> layers = layers_of_side(arguments, console, "NEW", "OLD");
  for (const Layer& layer : layers_with_maps(arguments)) {
    if (!layer.holds_maps) continue;
    layers.push_back(layer);
    Result<LoadedFiles> loaded = load_layer(console.disk, layers, last_index(layers));
    if (!loaded) return loaded.error();
    all.push_back({layers.back(), last_index(layers), std::move(loaded->files)});
  }
  return all;
}

Result<SnapshotPtr> under_maps(const Result<SnapshotPtr>& tree,
                               const std::vector<MapsOfDiff>& maps) {
  if (!tree || maps.empty()) return tree;
  std::vector<Layer> layers = (*tree)->layers();
  std::vector<FilePtr> files = (*tree)->files();
  for (const MapsOfDiff& each : maps) {
    layers.push_back(each.layer);
    files.insert(files.end(), each.files.begin(), each.files.end());
  }
  return std::make_shared<const Snapshot>(std::move(layers), std::move(files),
                                          (*tree)->unreadable());
}

// `side` is OLD or NEW.
Result<SnapshotPtr> open_side(const Arguments& arguments, const Console& console,
                              std::string_view side, std::string_view other,
                              std::vector<MapsOfDiff> maps) {
  const std::vector<Layer> layers = layers_of_side(arguments, console, side, other);
  if (names_folder(arguments, console, side) || !arguments.has(side))
    return under_maps(open_layers(arguments, console, layers), maps);
  const std::string revision = arguments.text(side);
  const auto then = load_revision(console.disk, layers, revision, RevisionImages::left_out);
  std::vector<Error> refusals;
  if (!then) refusals.push_back(then.error());
  for (MapsOfDiff& each : maps) {
    auto files = maps_at_revision(console.disk, each.layer, each.number, each.files, revision);
    if (files) each.files = std::move(*files);
    if (!files) refusals.push_back(files.error());
  }
  if (refusals.size() > maps.size())
    return Error{refusals.front().message + ", and no folder has that name"};
  for (const Error& each : refusals)
    console.note(each.message + "; that folder counts as unchanged.");
  if (!then) return under_maps(open_layers(arguments, console, layers), maps);
  for (const std::string& note : then->notes) console.note(note);
  return under_maps(then->tree, maps);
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
  return {"diff",
          "Show what a change does to odds, values, item powers, fights and maps",
          with_loot_diff_options(
              {needed("OLD", "A content folder, or a git revision of the other one", "DIR"),
               {"NEW",
                "What to compare it with (default: the last folder of -C, or the content that you "
                "are in)",
                "DIR"},
               maps_option(),
               no_maps_option(),
               table_format_option({"markdown"})}),
          {"arcsmith diff samples/legacy/arch samples/world --rolls 1000 --format markdown",
           "arcsmith diff samples/world samples/hard_winter -C samples/world --maps samples/maps "
           "--rolls 100",
           "arcsmith diff HEAD"},
          run_diff,
          "If you give both OLD and NEW, each is read as a layer on top of the folders of -C. A "
          "revision applies to every open folder, each in its own repository. CSV has a row for "
          "each figure that has changed, and one for each map that is affected."};
}

}  // namespace arcsmith
