#include "findings.hpp"

#include <algorithm>
#include <tuple>

#include "closest.hpp"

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
  return all_.emplace_back(
      &file, Diagnostic{rule_->name, rule_->severity, file.origin(), span, 0, std::move(message)});
}

Finding& Findings::add_for_whole_file(const Origin& origin, std::string message) {
  return all_.emplace_back(
      nullptr, Diagnostic{rule_->name, rule_->severity, origin, {}, 0, std::move(message)});
}

Finding& Findings::add(const File& file, const SyntaxProblem& problem) {
  return all_.emplace_back(&file, Diagnostic{problem.rule, problem.severity, file.origin(),
                                             problem.span, 0, problem.message});
}

std::vector<Diagnostic> Findings::sorted() && {
  std::ranges::stable_sort(all_, {}, [](const Finding& each) {
    const Diagnostic& found = each.diagnostic_;
    return std::tie(found.origin.layer, found.origin.path, found.span.begin);
  });
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(all_.size());
  // One pass over each file, however many findings it has.
  const File* file = nullptr;
  uint32_t counted = 0;
  int line = 0;
  for (Finding& each : all_) {
    if (each.file_ != file) std::tie(file, counted, line) = std::tuple(each.file_, 0, 1);
    if (file != nullptr) {
      line += static_cast<int>(std::ranges::count(file->text({counted, each.span().begin}), '\n'));
      counted = each.span().begin;
      each.diagnostic_.line = line;
    }
    diagnostics.push_back(std::move(each.diagnostic_));
  }
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path, each.line, each.rule);
  });
  return diagnostics;
}

}  // namespace arcsmith
