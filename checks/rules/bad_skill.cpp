#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr int kMostSkills = 50;

void check_bad_skill(const Survey& survey, Findings& findings) {
  int count = 0;
  for (const Subject* head : survey.heads_of_type(object_type::kSkill).all) {
    if (++count == kMostSkills + 1) {
      findings.add(
          head->file(), head->object().name,
          fmt::format("the server has room for {} skills, and this is one more", kMostSkills));
    }
    if (head->find("skill") == nullptr && !head->misspells("skill")) {
      findings
          .add(head->file(), head->object().name,
               fmt::format("the skill '{}' has no 'skill' line", head->name()))
          .unsafe_fix(fmt::format("Add 'skill {}'", head->shown_name()),
                      head->put("skill", head->shown_name()));
    }
  }
}

}  // namespace

Rule bad_skill_rule() {
  return {
      .name = "bad-skill",
      .severity = Severity::error,
      .fires_when = "An archetype of type 43 has no `skill`, or there are more than 50 of them.",
      .in_game = "The server crashes or stops at its start.",
      .fix = "Adds its shown name as its `skill` (a guess).",
      .check_tree = check_bad_skill};
}

}  // namespace arcsmith
