#include "workspace/diagnostic.hpp"

namespace arcsmith {

std::string_view severity_name(Severity severity) {
  if (severity == Severity::error) return "error";
  return severity == Severity::warning ? "warning" : "hint";
}

std::vector<Diagnostic> syntax_diagnostics(const File& file) {
  std::vector<Diagnostic> found;
  for (const SyntaxProblem& problem : file.problems()) {
    found.push_back({problem.rule, problem.severity, file.origin(), problem.span,
                     file.line_number(problem.span), problem.message});
  }
  return found;
}

}  // namespace arcsmith
