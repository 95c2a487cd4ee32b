#include "diagnostic.hpp"

#include <algorithm>

namespace arcsmith {

std::string_view severity_name(Severity severity) {
  if (severity == Severity::error) return "error";
  return severity == Severity::warning ? "warning" : "hint";
}

std::vector<Diagnostic> syntax_diagnostics(const File& file) {
  std::vector<Diagnostic> found;
  for (const SyntaxProblem& problem : file.parsed().problems) {
    found.push_back(
        {problem.rule, problem.severity, file.origin(), problem.span, 0, problem.message});
  }
  std::ranges::stable_sort(found, {}, [](const Diagnostic& each) { return each.span.begin; });
  // One pass over the bytes, however many problems there are.
  uint32_t counted = 0;
  int line = 1;
  for (Diagnostic& each : found) {
    line += static_cast<int>(std::ranges::count(file.text({counted, each.span.begin}), '\n'));
    counted = each.span.begin;
    each.line = line;
  }
  return found;
}

}  // namespace arcsmith
