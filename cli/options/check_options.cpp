#include "cli/options/check_options.hpp"

#include "checks/check_tree.hpp"
#include "checks/core/rule.hpp"
#include "checks/rule_table.hpp"
#include "cli/core/content.hpp"
#include "cli/git/git_revision.hpp"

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

}  // namespace

std::vector<Diagnostic> FindingChoice::chosen_from(const Snapshot& tree,
                                                   std::vector<Diagnostic> found) const {
  std::erase_if(found, [&](const Diagnostic& each) {
    return !here.covers(each.origin) || each.severity > least || ignored.contains(each.rule) ||
           (!only.empty() && !only.contains(each.rule));
  });
  return baseline ? baseline->new_among(tree, std::move(found)) : found;
}

Result<FindingChoice> finding_choice_of(const Arguments& arguments, const Console& console) {
  const auto only = rules_named(arguments.list("--only"));
  if (!only) return only.error();
  const auto ignored = rules_named(arguments.list("--ignore"));
  if (!ignored) return ignored.error();
  FindingChoice choice{arguments.here, *only, *ignored,
                       severity_named(arguments.text("--severity"))};
  if (!arguments.has("--since")) return choice;
  const auto then = load_revision(console.disk, layers_with_maps(arguments),
                                  arguments.text("--since"), RevisionImages::read);
  if (!then) return then.error();
  for (const std::string& note : then->notes) console.note(note);
  choice.baseline.emplace(*then->tree, check_tree(*then->tree, then->headers));
  return choice;
}

Severity severity_named(std::string_view name) {
  if (name == severity_name(Severity::error)) return Severity::error;
  return name == severity_name(Severity::warning) ? Severity::warning : Severity::hint;
}

}  // namespace arcsmith
