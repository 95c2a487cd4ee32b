#include "name_uses.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_undefined_archetype(const Survey& survey, Findings& findings) {
  for (const NameUse& use : survey.uses(Kind::archetype)) {
    if (survey.tree().find(Kind::archetype, use.name())) continue;
    report_undefined(findings, use, survey.closest(Kind::archetype, use.name()));
  }
}

}  // namespace

Rule undefined_archetype_rule() {
  return {.name = "undefined-archetype",
          .severity = Severity::error,
          .fires_when =
              "`arch` or `other_arch` names no archetype. It is a warning for `death_animation`, "
              "`harvest_exhaust_replacement` and `on_use_yield`, which are looked up during play.",
          .in_game = "The server does not start.",
          .in_map = "The server takes a blank object for it, without a word.",
          .on_1_75 =
              "In a list it stops the server. Elsewhere the server logs an error and goes on "
              "without it.",
          .fix = "Uses the closest name (a guess).",
          .check = check_undefined_archetype};
}

}  // namespace arcsmith
