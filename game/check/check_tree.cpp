#include "check_tree.hpp"

#include <algorithm>

#include "findings.hpp"
#include "other_game.hpp"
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
         std::ranges::none_of(fix.change.removed(), is_locked) &&
         std::ranges::none_of(fix.change.created(), is_locked);
}

void run_rule(const Rule& rule, const Survey& survey, Findings& findings) {
  findings.begin(rule);
  if (rule.check != nullptr) rule.check(survey, findings);
  if (rule.check_object == nullptr) return;
  for (const Subject& object : survey.objects()) rule.check_object(survey, object, findings);
  for (const Subject& object : survey.map_objects()) rule.check_object(survey, object, findings);
}

std::string_view usual_effect(const Survey& survey, const Diagnostic& finding) {
  const Rule& rule = *find_rule(finding.rule);
  const bool is_in_map = survey.tree().layers()[finding.origin.layer].holds_maps;
  if (is_in_map && !rule.in_map.empty()) return rule.in_map;
  return survey.is_for_1_75() && !rule.on_1_75.empty() ? rule.on_1_75 : rule.in_game;
}

}  // namespace

std::vector<Diagnostic> check_tree(const Snapshot& tree, const ImageHeaders& headers,
                                   Progress* progress) {
  if (std::optional<Diagnostic> sign = sign_of_other_game(tree)) {
    sign->effect = find_rule(sign->rule)->in_game;
    return {std::move(*sign)};
  }
  const Survey survey(tree, headers);
  Findings findings;
  for (const File* file : survey.text_files()) add_syntax_problems(*file, findings);
  for (const File* map : survey.maps()) add_syntax_problems(*map, findings);
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) {
      if (progress != nullptr && progress->cancelled) return {};
      run_rule(rule, survey, findings);
    }
  }
  std::vector<Diagnostic> diagnostics = std::move(findings).sorted();
  for (Diagnostic& each : diagnostics) {
    if (each.fix && !can_apply(tree, *each.fix)) each.fix = nullptr;
    if (each.effect.empty()) each.effect = usual_effect(survey, each);
  }
  return diagnostics;
}

}  // namespace arcsmith
