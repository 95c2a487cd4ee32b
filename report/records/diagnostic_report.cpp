#include "report/records/diagnostic_report.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace arcsmith {

std::string place_text(const Snapshot& tree, const Origin& origin, int line) {
  const std::string path = printable(tree.shown_path(origin));
  return line > 0 ? fmt::format("{}:{}", path, line) : path;
}

std::string place_text(const Snapshot& tree, const File& file, Span span) {
  return place_text(tree, file.origin(), file.line_number(span));
}

std::string diagnostic_text(const Snapshot& tree, const Diagnostic& diagnostic,
                            const Style& style) {
  const std::string_view severity = severity_name(diagnostic.severity);
  return fmt::format(
      "{}: {}: {} {}", style.bold(place_text(tree, diagnostic.origin, diagnostic.line)),
      diagnostic.severity == Severity::error ? style.red(severity) : style.yellow(severity),
      printable(diagnostic.message), style.dim(fmt::format("[{}]", diagnostic.rule)));
}

Json diagnostic_json(const Snapshot& tree, const Diagnostic& diagnostic) {
  Json json = Json::object(9);  // A finding adds four.
  json.add("rule", diagnostic.rule)
      .add("severity", severity_name(diagnostic.severity))
      .add("file", tree.relative_path(diagnostic.origin))
      .add("line", diagnostic.line)
      .add("message", diagnostic.message);
  return json;
}

std::string problem_in_words(const Diagnostic& problem) {
  return fmt::format("{}{}\nIn the game: {}", problem.message,
                     problem.message.ends_with('?') ? "" : ".",
                     replace_all(problem.effect, "`", "'"));
}

}  // namespace arcsmith
