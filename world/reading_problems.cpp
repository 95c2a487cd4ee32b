#include "world/reading_problems.hpp"

#include <fmt/core.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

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

}  // namespace

std::vector<Diagnostic> misnamed_files_of(const Snapshot& tree) {
  std::vector<Diagnostic> found;
  for (int layer = 0; layer <= last_index(tree.layers()); ++layer) {
    const bool is_joined = tree.file({layer, "archetypes"}) != nullptr;
    for (const auto& [path, meant] : tree.layers()[layer].misnamed) {
      found.push_back(
          {.rule = "misnamed-file",
           .severity = Severity::warning,
           .origin = {layer, path},
           .message = fmt::format(
               "the server skips '{}'; rename it to '{}'", file_name_of(path),
               is_joined && meant == "treasures.trs" ? "treasures" : file_name_of(meant))});
    }
  }
  return found;
}

std::vector<Diagnostic> reading_problems(const Snapshot& tree) {
  if (std::optional<Diagnostic> sign = sign_of_other_game(tree)) return {std::move(*sign)};
  std::vector<Diagnostic> problems = tree.unreadable();
  for (Diagnostic& each : misnamed_files_of(tree)) problems.push_back(std::move(each));
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image) continue;
    for (Diagnostic& problem : syntax_diagnostics(*file)) problems.push_back(std::move(problem));
    if (file->format() != Format::map) add_decimal_commas(*file, problems);
  }
  return problems;
}

}  // namespace arcsmith
