#include "reading_problems.hpp"

#include <fmt/core.h>

#include "numbers.hpp"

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

std::vector<Diagnostic> reading_problems(const Snapshot& tree) {
  std::vector<Diagnostic> problems = tree.unreadable();
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image) continue;
    for (Diagnostic& problem : syntax_diagnostics(*file)) problems.push_back(std::move(problem));
    add_decimal_commas(*file, problems);
  }
  return problems;
}

}  // namespace arcsmith
