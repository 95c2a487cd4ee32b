#include "checks/core/findings.hpp"

#include "base/closest.hpp"
#include "base/text.hpp"

namespace arcsmith {

Finding& Finding::as(Severity severity) {
  diagnostic_.severity = severity;
  return *this;
}

Finding& Finding::in_game(std::string_view effect) {
  diagnostic_.effect = effect;
  return *this;
}

Finding& Finding::offer(Fix fix) {
  if (!fix.change.empty()) diagnostic_.fix = std::make_shared<const Fix>(std::move(fix));
  return *this;
}

Finding& Finding::safe_fix(std::string label, Splices splices) {
  return offer({Change(std::move(label)).edit(*file_, std::move(splices)), true});
}

Finding& Finding::unsafe_fix(std::string label, Splices splices) {
  return offer({Change(std::move(label)).edit(*file_, std::move(splices)), false});
}

Finding& Finding::suggest(Span span, const std::optional<std::string>& guess) {
  if (!guess) return *this;
  diagnostic_.message += did_you_mean(guess);
  return unsafe_fix("Use '" + *guess + "'", {{span, *guess}});
}

Finding& Findings::add(const File& file, Span span, std::string message) {
  return all_.emplace_back(&file, Diagnostic{rule_->name, rule_->severity, file.origin(), span,
                                             file.line_number(span), std::move(message)});
}

Finding& Findings::add_for_whole_file(const Origin& origin, std::string message) {
  return all_.emplace_back(
      nullptr, Diagnostic{rule_->name, rule_->severity, origin, {}, 0, std::move(message)});
}

Finding& Findings::add(const File& file, const SyntaxProblem& problem) {
  return all_.emplace_back(&file,
                           Diagnostic{problem.rule, problem.severity, file.origin(), problem.span,
                                      file.line_number(problem.span), problem.message});
}

Finding& Findings::add_undefined(const Reference& use, std::string message,
                                 std::optional<std::string> guess) {
  if (guess && use.match == Reference::Match::word && first_word(*guess) != *guess) guess.reset();
  Finding& finding = add(*use.file, use.span, std::move(message)).suggest(use.span, guess);
  if (use.need == Reference::Need::at_load) return finding;
  return finding.as(Severity::warning)
      .in_game("It loads, and fails when the server looks the name up during play.");
}

std::vector<Diagnostic> Findings::take() {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(all_.size());
  for (Finding& each : all_) diagnostics.push_back(std::move(each.diagnostic_));
  all_.clear();
  return diagnostics;
}

}  // namespace arcsmith
