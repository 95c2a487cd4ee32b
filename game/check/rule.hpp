#pragma once

#include <string_view>
#include <vector>

#include "records.hpp"
#include "result.hpp"

namespace arcsmith {

class Finding;
class Findings;
class Subject;
class Survey;

// One kind of mistake. The texts are its help, in plain sentences with `code` marked.
struct Rule {
  std::string_view name;
  Severity severity = Severity::error;  // The usual one; a finding may differ.
  std::string_view fires_when;
  std::string_view in_game;
  std::string_view in_map;   // The effect there, if it is another.
  std::string_view on_1_75;  // Likewise on that server.
  std::string_view fix;      // Empty if the rule offers none.
  // Looks for the mistake in the whole tree.
  void (*check)(const Survey& survey, Findings& findings) = nullptr;
  // Looks for it in one object, wherever that stands.
  void (*check_object)(const Survey& survey, const Subject& object, Findings& findings) = nullptr;
  // Adds a suggestion or a fix to what a parser has reported under this rule's name.
  void (*complete)(Finding& finding) = nullptr;
};

struct RuleGroup {
  std::string_view title;
  std::vector<Rule> rules;
};

// Every rule, in the order of the manual.
const std::vector<RuleGroup>& rule_groups();
// Null if there is no such rule.
const Rule* find_rule(std::string_view name);
// The same, or an error that names the closest.
Result<const Rule*> find_rule_or_suggest(std::string_view name);

}  // namespace arcsmith
