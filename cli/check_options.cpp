#include "check_options.hpp"

#include "check_tree.hpp"
#include "content.hpp"
#include "git_revision.hpp"
#include "load.hpp"
#include "rule.hpp"

namespace arcsmith {
namespace {

Result<std::set<std::string_view>> rules_named(const std::vector<std::string>& names) {
  std::set<std::string_view> rules;
  for (const std::string& name : names) {
    const Result<const Rule*> rule = find_rule_or_suggest(name);
    if (!rule) return rule.error();
    rules.insert((*rule)->name);
  }
  return rules;
}

Result<Baseline> baseline_at(const std::string& revision, Disk& now,
                             const std::vector<Layer>& layers) {
  const Result<std::unique_ptr<Disk>> then = open_git_revision(now, layers, revision);
  if (!then) return then.error();
  const Result<SnapshotPtr> tree = load_snapshot(**then, layers);
  if (!tree) return tree.error();
  return Baseline(**tree, check_tree(**tree, ImageHeaders::read(**then, **tree)));
}

}  // namespace

std::vector<Diagnostic> FindingChoice::chosen_from(const Snapshot& tree,
                                                   std::vector<Diagnostic> found) const {
  std::erase_if(found, [&](const Diagnostic& each) {
    return each.severity > least || ignored.contains(each.rule) ||
           (!only.empty() && !only.contains(each.rule));
  });
  return baseline ? baseline->new_among(tree, std::move(found)) : found;
}

Result<FindingChoice> finding_choice_of(const Arguments& arguments, Disk& disk) {
  const auto only = rules_named(arguments.list("--only"));
  if (!only) return only.error();
  const auto ignored = rules_named(arguments.list("--ignore"));
  if (!ignored) return ignored.error();
  FindingChoice choice{*only, *ignored, severity_named(arguments.text("--severity"))};
  if (!arguments.has("--since")) return choice;
  Result<Baseline> baseline = baseline_at(arguments.text("--since"), disk, layers_of(arguments));
  if (!baseline) return baseline.error();
  choice.baseline = std::move(*baseline);
  return choice;
}

Severity severity_named(std::string_view name) {
  if (name == severity_name(Severity::error)) return Severity::error;
  return name == severity_name(Severity::warning) ? Severity::warning : Severity::hint;
}

}  // namespace arcsmith
