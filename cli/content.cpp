#include "content.hpp"

#include <fmt/core.h>

#include "diagnostic_report.hpp"
#include "figures.hpp"
#include "load.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostWarnings = 20;

void warn_of_reading_problems(const Console& console, const Snapshot& tree) {
  std::vector<Diagnostic> problems = tree.unreadable();
  for (const FilePtr& file : tree.files()) {
    for (Diagnostic& problem : syntax_diagnostics(*file)) problems.push_back(std::move(problem));
  }
  for (size_t i = 0; i < std::min(problems.size(), kMostWarnings); ++i) {
    console.err.line(diagnostic_text(tree, problems[i], console.err.style));
  }
  if (problems.size() > kMostWarnings) {
    console.note(
        fmt::format("... and {} more; 'arcsmith check' lists them all",
                    with_thousands(std::ssize(problems) - static_cast<int64_t>(kMostWarnings))));
  }
}

}  // namespace

std::vector<Layer> layers_of(const Arguments& arguments) {
  std::vector<Layer> layers;
  for (const std::string& folder : arguments.all("-C")) layers.push_back({folder});
  if (layers.empty()) layers.push_back({"."});
  if (arguments.has("--lock")) {
    for (size_t i = 0; i + 1 < layers.size(); ++i) layers[i].read_only = true;
  }
  return layers;
}

Result<SnapshotPtr> load_content(const Console& console, std::vector<Layer> layers) {
  Result<SnapshotPtr> tree = load_snapshot(console.disk, std::move(layers));
  if (tree) console.loaded = *tree;
  if (tree && (*tree)->files().empty() && (*tree)->unreadable().empty() &&
      (*tree)->layers().back().misnamed.empty()) {
    return Error{
        fmt::format("'{}' holds no .arc, .trs or .face file; name a content folder with -C",
                    (*tree)->layers().front().root)};
  }
  return tree;
}

Result<SnapshotPtr> open_content(const Console& console, std::vector<Layer> layers) {
  Result<SnapshotPtr> tree = load_content(console, std::move(layers));
  if (tree) warn_of_reading_problems(console, **tree);
  return tree;
}

Result<SnapshotPtr> open_content(const Arguments& arguments, const Console& console) {
  return open_content(console, layers_of(arguments));
}

}  // namespace arcsmith
