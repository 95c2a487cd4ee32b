#include "cli/core/content.hpp"

#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/recovery_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/load.hpp"
#include "workspace/project/project.hpp"
#include "world/names/uses.hpp"
#include "world/reading_problems.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostWarnings = 20;

void warn_of_reading_problems(const Console& console, const Snapshot& tree) {
  std::vector<Diagnostic> problems = reading_problems(tree);
  // In maps only errors are shown, as thousands of maps always have some small slips.
  std::erase_if(problems, [&](const Diagnostic& each) {
    return each.severity != Severity::error && tree.layers()[each.origin.layer].holds_maps;
  });
  // A run of one kind of problem must not hide another.
  std::set<std::string_view> rules_shown;
  size_t shown = 0;
  for (const Diagnostic& problem : problems) {
    if (!rules_shown.insert(problem.rule).second && shown >= kMostWarnings) continue;
    console.err.line(diagnostic_text(tree, problem, console.err.style));
    ++shown;
  }
  if (problems.size() > shown) {
    console.note(fmt::format("... and {} more; 'arcsmith check' lists them all",
                             with_thousands(static_cast<int64_t>(problems.size() - shown))));
  }
}

void warn_of_orphans(const Console& console, const Snapshot& tree) {
  const Orphans orphans = find_orphans(console.disk, console.state_folder);
  for (const std::string& trouble : orphans.troubles) console.warning(trouble);
  for (const Orphan& orphan : orphans.found) {
    if (!concerns(console.disk, orphan.work, tree)) continue;
    console.warning(fmt::format(
        "an arcsmith was interrupted at {} with edits to {} here; see 'arcsmith recover {}'",
        time_of_orphan(orphan), counted(static_cast<int64_t>(orphan.work.count_files()), "file"),
        orphan.number));
  }
}

void note_whereabouts(const Console& console, const Whereabouts& here, bool sweeps) {
  console.note(sweeps
                   ? fmt::format("Opened {}, of which this covers {}/; -C {} covers all.",
                                 here.top_in_full, here.subfolder, here.top)
                   : fmt::format("Opened {}, the content around this folder.", here.top_in_full));
}

Result<> check_holds_content(Disk& disk, const Snapshot& tree) {
  if (const std::string& first = tree.layers().front().root;
      !has_maps(tree) && tree.all(Kind::archetype).empty() && holds_some_map(disk, first)) {
    return Error{fmt::format(
        "{} holds maps and no archetypes; open both with -C ARCHETYPES --maps {}, or name them in "
        "an arcsmith.toml",
        first == "." ? "this folder" : "'" + first + "'", first)};
  }
  const std::vector<FilePtr>& files = tree.files();
  if (files.empty() && tree.unreadable().empty() && tree.layers().back().misnamed.empty()) {
    const std::string& root = tree.layers().front().root;
    return Error{fmt::format(
        "{} holds no .arc, .trs or .face file; name a content folder with -C, or make one to try "
        "with 'arcsmith samples samples'",
        root == "." ? "this folder" : "'" + root + "'")};
  }
  if (has_maps(tree) && tree.all(Kind::map).empty()) {
    return Error{fmt::format("'{}' holds no map: no file there starts with 'arch map'",
                             tree.layers().back().root)};
  }
  return {};
}

}  // namespace

std::vector<Layer> layers_of(const Arguments& arguments) {
  std::vector<Layer> layers;
  for (const std::string& folder : arguments.all("-C")) layers.push_back({folder});
  if (layers.empty()) layers.push_back(arguments.here.layer());
  for (const std::string& folder : arguments.here.upper_layers) layers.push_back({folder});
  if (arguments.has("--lock")) {
    for (size_t i = 0; i + 1 < layers.size(); ++i) layers[i].read_only = true;
  }
  return layers;
}

Option maps_option() {
  return {"--maps", "Also open this folder of maps, quests and scripts", "DIR"};
}

Option no_maps_option() {
  return {"--no-maps", "Leave out the maps of the project, or those beside the content"};
}

std::vector<Layer> layers_with_maps(const Arguments& arguments) {
  std::vector<Layer> layers = layers_of(arguments);
  if (arguments.has("--no-maps")) return layers;
  for (const std::string& folder :
       arguments.has("--maps") ? arguments.all("--maps") : arguments.here.maps)
    layers.push_back({.root = folder, .holds_maps = true});
  return layers;
}

Result<> check_maps_are_not_missed(const Arguments& arguments, const Console& console,
                                   const Snapshot& tree) {
  if (has_maps(tree) || arguments.has("--no-maps")) return {};
  for (const Layer& layer : tree.layers()) {
    // A variant that cannot change the names of a locked game cannot break its maps.
    if (layer.read_only) continue;
    for (const std::string& maps : maps_near(console.disk, layer.root)) {
      const std::string words = fmt::format(
          "the maps in {0} are not open, and may use the name; add --maps {0}, or --no-maps to "
          "ignore them",
          maps);
      if (arguments.has("--write")) return Error{words};
      console.warning(words);
      return {};
    }
  }
  return {};
}

Result<SnapshotPtr> open_layers(const Arguments& arguments, const Console& console,
                                std::vector<Layer> layers, HowToOpen opening) {
  const Whereabouts& here = arguments.here;
  const bool opens_around = !layers.front().seen_from.empty();
  if (opens_around) note_whereabouts(console, here, opening.sweeps);
  if (opening.sweeps && here.part)
    console.note(fmt::format("This covers only {}/.", here.part->path));
  if (layers.back().holds_maps && !arguments.has("--maps") &&
      here.maps != std::vector<std::string>{"."})
    console.note(fmt::format("Opened the maps in {} too.", join(here.maps, " and ")));
  Result<SnapshotPtr> tree = opens_around && layers.size() == 1 && here.content
                                 ? here.content
                                 : load_snapshot(console.disk, std::move(layers));
  if (!tree) return tree;
  if (!console.loaded) warn_of_orphans(console, **tree);
  console.loaded = *tree;
  if (const Result<> holds = check_holds_content(console.disk, **tree); !holds)
    return holds.error();
  if (opening.warns) warn_of_reading_problems(console, **tree);
  return tree;
}

Result<SnapshotPtr> open_content(const Arguments& arguments, const Console& console,
                                 HowToOpen opening) {
  return open_layers(arguments, console, layers_of(arguments), opening);
}

}  // namespace arcsmith
