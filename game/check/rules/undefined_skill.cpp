#include <fmt/core.h>

#include <algorithm>

#include "archetypes.hpp"
#include "closest.hpp"
#include "object_types.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_undefined_skill(const Survey& survey, Findings& findings) {
  std::vector<std::string_view> skills;
  for (const Subject* head : survey.heads()) {
    if (head->type() == object_type::kSkill && survey.archetype(head->name()) == head)
      skills.push_back(head->shown_name());
  }
  std::ranges::sort(skills);
  const auto check_object = [&](const Subject& object) {
    const Setting* skill = object.find("skill");
    if (skill == nullptr || std::ranges::binary_search(skills, skill->value)) return;
    // A copy has its archetype's type, unless it sets one.
    const bool inherits = is_copy_of_archetype(object.object()) && object.find("type") == nullptr;
    const Subject* typed = inherits ? survey.archetype(object.name()) : &object;
    if (typed == nullptr || typed->type() == object_type::kSkill) return;
    findings
        .add(object.file(), skill->value_span, fmt::format("no skill is named '{}'", skill->value))
        .suggest(skill->value_span, closest_word(skill->value, skills));
  };
  for (const Subject& object : survey.objects()) check_object(object);
  for (const Subject& object : survey.map_objects()) check_object(object);
}

}  // namespace

Rule undefined_skill_rule() {
  return {.name = "undefined-skill",
          .severity = Severity::error,
          .fires_when =
              "The `skill` of an object that is no skill itself is not the shown name of an "
              "archetype of type 43.",
          .in_game = "On a spell it stops the server. Nobody can equip such an item.",
          .fix = "Uses the closest skill (a guess).",
          .check = check_undefined_skill};
}

}  // namespace arcsmith
