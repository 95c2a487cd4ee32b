#include "content.hpp"

#include <fmt/core.h>

#include <set>

#include "diagnostic_report.hpp"
#include "figures.hpp"
#include "load.hpp"
#include "orphan_warning.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMostWarnings = 20;

// The syntax is right, so only `check` would tell that the server reads "0,5" as 0.
void add_decimal_commas(const File& file, std::vector<Diagnostic>& problems) {
  for (const Object& object : file.parsed().objects) {
    for (const Line& line : object.lines) {
      if (line.field == nullptr || line.field->kind != ValueKind::real) continue;
      const std::string_view value = file.text(line.value);
      if (value.find(',') == std::string_view::npos) continue;
      problems.push_back(
          {"bad-value", Severity::error, file.origin(), line.value, file.line_number(line.value),
           fmt::format("'{} {}' has a decimal comma, so the server reads {}; write a point",
                       file.text(line.key), value, format_real(read_real(value)))});
    }
  }
}

void warn_of_reading_problems(const Console& console, const Snapshot& tree) {
  std::vector<Diagnostic> problems = tree.unreadable();
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image) continue;
    for (Diagnostic& problem : syntax_diagnostics(*file)) problems.push_back(std::move(problem));
    add_decimal_commas(*file, problems);
  }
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
  if (tree && !console.loaded) warn_of_orphans(console, **tree);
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
