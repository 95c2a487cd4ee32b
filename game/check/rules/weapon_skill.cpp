#include <fmt/core.h>

#include "object_types.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

int64_t arms_for_skill(std::string_view skill) {
  if (skill == "one handed weapons") return 1;
  return skill == "two handed weapons" ? 2 : 0;
}

void check_weapon_skill(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    if (head->type() != object_type::kWeapon && head->type() != object_type::kBow) continue;
    if (head->misspells("skill") || head->misspells("body_arm")) continue;
    const std::string_view skill = head->text("skill");
    if (skill.empty()) {
      findings.add(head->file(), head->object().name,
                   fmt::format("the weapon '{}' has no 'skill'", head->name()));
    } else if (const int64_t arms = arms_for_skill(skill);
               arms != 0 && head->number("body_arm") != -arms) {
      findings
          .add(head->file(), head->span_of(head->find("body_arm") ? "body_arm" : "skill"),
               fmt::format("the skill '{}' goes with 'body_arm {}'", skill, -arms))
          .unsafe_fix(fmt::format("Set body_arm to {}", -arms),
                      head->put("body_arm", std::to_string(-arms)));
    }
  }
}

}  // namespace

Rule weapon_skill_rule() {
  return {.name = "weapon-skill",
          .severity = Severity::warning,
          .fires_when =
              "A weapon or bow has no `skill`; or it has `one handed weapons` without `body_arm "
              "-1`, or `two handed weapons` without `body_arm -2`.",
          .in_game =
              "The server logs an error at every start, and the weapon takes the wrong number of "
              "hands.",
          .fix = "Sets `body_arm` from the skill (a guess).",
          .check = check_weapon_skill};
}

}  // namespace arcsmith
