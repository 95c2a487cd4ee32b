#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

int64_t arms_for_skill(std::string_view skill) {
  if (skill == "one handed weapons") return 1;
  return skill == "two handed weapons" ? 2 : 0;
}

void check_weapon_skill(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (object.type() != object_type::kWeapon && object.type() != object_type::kBow) return;
  if (!object.decides({"type", "skill", "body_arm"})) return;
  if (object.misspells("skill") || object.misspells("body_arm")) return;
  const std::string_view skill = object.text("skill");
  if (skill.empty()) {
    findings.add(object.file(), object.object().name,
                 fmt::format("the weapon '{}' has no 'skill'", object.name()));
  } else if (const int64_t arms = arms_for_skill(skill);
             arms != 0 && object.number("body_arm") != -arms) {
    findings
        .add(object.file(), object.span_of_first({"body_arm", "skill"}),
             fmt::format("the skill '{}' goes with 'body_arm {}'", skill, -arms))
        .unsafe_fix(fmt::format("Set body_arm to {}", -arms),
                    object.put("body_arm", std::to_string(-arms)));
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
          .in_map = "The weapon trains no skill, or takes the wrong number of hands.",
          .fix = "Sets `body_arm` from the skill (a guess).",
          .check_object = check_weapon_skill};
}

}  // namespace arcsmith
