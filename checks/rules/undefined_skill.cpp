#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kEffectOfUnknownSkill =
    "Nobody can equip such an item, or cast such a spell.";

// During play the server takes any name of a list, and the start of one in any case.
bool names_skill_loosely(const Survey& survey, std::string_view value) {
  return std::ranges::all_of(words_of(value, ","), [&](std::string_view name) {
    return std::ranges::any_of(survey.skills(), [&](std::string_view skill) {
      return starts_ignoring_case(skill, trim(name));
    });
  });
}

void check_undefined_skill(const Survey& survey, const Subject& object, Findings& findings) {
  const Setting* skill = object.find("skill");
  const bool is_spell = object.type() == object_type::kSpell;
  const bool stops_server = is_spell && object.is_head() && survey.wins(object);
  if (skill == nullptr) {
    if (stops_server && survey.is_for_1_75() && !object.misspells("skill"))
      findings.add(object.file(), object.object().name, "the spell has no 'skill'")
          .in_game("The server does not start.");
    return;
  }
  if (object.type() == object_type::kSkill ||
      std::ranges::binary_search(survey.skills(), skill->value))
    return;
  if (is_copy_of_archetype(object.object()) &&
      (object.archetype() == nullptr || names_skill_loosely(survey, skill->value)))
    return;
  Finding& finding = findings
                         .add(object.file(), skill->value_span,
                              fmt::format("no skill is named '{}'", skill->value))
                         .suggest(skill->value_span, closest_word(skill->value, survey.skills()));
  if (survey.is_for_1_75()) finding.as(Severity::warning);
  if (!stops_server || survey.is_for_1_75()) finding.in_game(kEffectOfUnknownSkill);
}

}  // namespace

Rule undefined_skill_rule() {
  return {.name = "undefined-skill",
          .severity = Severity::error,
          .fires_when =
              "The `skill` of an object that is no skill itself is not the shown name of an "
              "archetype of type 43.",
          .in_game = "On a spell's archetype it stops the server. Nobody can equip such an item.",
          .in_map = kEffectOfUnknownSkill,
          .on_1_75 = "It is a warning, but a spell with no `skill` at all stops the server.",
          .fix = "Uses the closest skill (a guess).",
          .check_object = check_undefined_skill};
}

}  // namespace arcsmith
