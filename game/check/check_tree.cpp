#include "check_tree.hpp"

#include <algorithm>

#include "findings.hpp"
#include "survey.hpp"

namespace arcsmith {
namespace {

// Trying a fix means parsing its file again. This bounds the work on a file full of mistakes.
constexpr size_t kMostBytesToTry = size_t{4} << 20U;

bool lessens_syntax_problems(const File& file, const Fix& fix) {
  Result<std::string> bytes = apply_splices(file.bytes(), fix.change.edits().front().splices);
  return bytes && File(file.origin(), file.format(), std::move(*bytes)).parsed().problems.size() <
                      file.parsed().problems.size();
}

void add_syntax_problems(const File& file, Findings& findings) {
  const std::vector<SyntaxProblem>& problems = file.parsed().problems;
  const bool can_try = problems.size() * file.bytes().size() <= kMostBytesToTry;
  for (const SyntaxProblem& problem : problems) {
    Finding& finding = findings.add(file, problem);
    const Rule* rule = find_rule(problem.rule);
    if (rule != nullptr && rule->complete != nullptr) rule->complete(finding);
    // A guess at broken syntax can change how the rest of the file reads.
    std::shared_ptr<const Fix>& fix = finding.diagnostic().fix;
    if (fix && !fix->safe && !(can_try && lessens_syntax_problems(file, *fix))) fix = nullptr;
  }
}

bool can_apply(const Snapshot& tree, const Fix& fix) {
  const auto is_locked = [&](const FilePtr& file) { return tree.is_read_only(file->origin()); };
  return std::ranges::none_of(fix.change.edits(), is_locked, &Change::Edit::file) &&
         std::ranges::none_of(fix.change.created(), is_locked);
}

}  // namespace

std::vector<Diagnostic> check_tree(const Snapshot& tree, const ImageHeaders& headers,
                                   Progress* progress) {
  const Survey survey(tree, headers);
  Findings findings;
  for (const File* file : survey.text_files()) add_syntax_problems(*file, findings);
  for (const File* map : survey.maps()) add_syntax_problems(*map, findings);
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) {
      if (progress != nullptr && progress->cancelled) return {};
      findings.begin(rule);
      if (rule.check != nullptr) rule.check(survey, findings);
    }
  }
  std::vector<Diagnostic> diagnostics = std::move(findings).sorted();
  for (Diagnostic& each : diagnostics) {
    if (each.fix && !can_apply(tree, *each.fix)) each.fix = nullptr;
  }
  return diagnostics;
}

}  // namespace arcsmith
