#include "name_uses.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_undefined_animation(const Survey& survey, Findings& findings) {
  for (const NameUse& use : survey.uses(Kind::animation)) {
    if (survey.tree().find(Kind::animation, use.name())) continue;
    report_undefined(findings, use, survey.closest(Kind::animation, use.name()));
  }
}

}  // namespace

Rule undefined_animation_rule() {
  return {.name = "undefined-animation",
          .severity = Severity::error,
          .fires_when =
              "`animation` (except `animation NONE`) names no animation. It is a warning for "
              "`identified_animation` and `anim_full`, which are looked up during play.",
          .in_game = "The server does not start.",
          .fix = "Uses the closest name (a guess).",
          .check = check_undefined_animation};
}

}  // namespace arcsmith
