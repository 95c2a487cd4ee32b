#include <fmt/core.h>

#include "closest.hpp"
#include "rules.hpp"

namespace arcsmith {

const std::vector<RuleGroup>& rule_groups() {
  static const std::vector<RuleGroup> groups = {
      {"Files", {unreadable_file_rule()}},
      {"Syntax",
       {stray_line_rule(), unclosed_block_rule(), unclosed_text_rule(),
        missing_final_newline_rule(), bad_whitespace_rule(), non_ascii_rule()}},
      {"Treasure", {treasure_cycle_rule()}},
      {"Pictures", {bad_image_rule()}},
  };
  return groups;
}

const Rule* find_rule(std::string_view name) {
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) {
      if (rule.name == name) return &rule;
    }
  }
  return nullptr;
}

Result<const Rule*> find_rule_or_suggest(std::string_view name) {
  if (const Rule* rule = find_rule(name)) return rule;
  std::vector<std::string_view> names;
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) names.push_back(rule.name);
  }
  return Error{fmt::format("no rule is named '{}'{}", name, did_you_mean(best_guess(name, names)))};
}

}  // namespace arcsmith
