#include "cli/core/content.hpp"

#include <fmt/core.h>

#include <set>

#include "report/records/diagnostic_report.hpp"
#include "report/recovery_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/load.hpp"
#include "world/names/uses.hpp"
#include "world/reading_problems.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostWarnings = 20;

void warn_of_reading_problems(const Console& console, const Snapshot& tree) {
  const std::vector<Diagnostic> problems = reading_problems(tree);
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

Result<> check_holds_content(const Snapshot& tree) {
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
  if (arguments.has("--lock")) {
    for (size_t i = 0; i + 1 < layers.size(); ++i) layers[i].read_only = true;
  }
  return layers;
}

Option maps_option() {
  return {"--maps", "A folder of maps, quests and scripts, which count too", "DIR"};
}

std::vector<Layer> layers_with_maps(const Arguments& arguments) {
  std::vector<Layer> layers = layers_of(arguments);
  if (arguments.has("--maps"))
    layers.push_back({.root = arguments.text("--maps"), .holds_maps = true});
  return layers;
}

Result<SnapshotPtr> open_layers(const Arguments& arguments, const Console& console,
                                std::vector<Layer> layers, HowToOpen opening) {
  const Whereabouts& here = arguments.here;
  const bool opens_around = !layers.front().seen_from.empty();
  if (opens_around) note_whereabouts(console, here, opening.sweeps);
  Result<SnapshotPtr> tree = opens_around && layers.size() == 1 && here.content
                                 ? here.content
                                 : load_snapshot(console.disk, std::move(layers));
  if (!tree) return tree;
  if (!console.loaded) warn_of_orphans(console, **tree);
  console.loaded = *tree;
  if (const Result<> holds = check_holds_content(**tree); !holds) return holds.error();
  if (opening.warns) warn_of_reading_problems(console, **tree);
  return tree;
}

Result<SnapshotPtr> open_content(const Arguments& arguments, const Console& console,
                                 HowToOpen opening) {
  return open_layers(arguments, console, layers_of(arguments), opening);
}

}  // namespace arcsmith
