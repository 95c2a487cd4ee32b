#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_animated_without_speed(const Survey& survey, const Subject& object, Findings& findings) {
  // A copy that only sets its speed to 0 is meant to stand still.
  if (!object.decides({"anim_speed", "animation"})) return;
  // As it is written: -1 asks for no motion.
  if (read_integer(object.text("anim_speed")) <= 0 || object.real("speed") != 0) return;
  if (object.misspells("speed")) return;
  if (object.flag("client_anim_sync") || object.flag("client_anim_random")) return;
  if (object.held("is_animated") != nullptr && !object.flag("is_animated")) return;
  const Record found = survey.tree().find(Kind::animation, object.animation());
  if (!found || std::ssize(found.animation().frames) <= found.animation().facings) return;
  findings
      .add(object.file(), object.span_of_first({"anim_speed", "animation"}),
           "without 'speed', the server never plays the animation on the map")
      .unsafe_fix("Let the client animate it", object.put("client_anim_random", "1"));
}

}  // namespace

Rule animated_without_speed_rule() {
  return {.name = "animated-without-speed",
          .severity = Severity::warning,
          .fires_when =
              "An archetype has an animation of several frames and an `anim_speed`, but no "
              "`speed`, `client_anim_sync` or `client_anim_random`. `is_animated 0` is exempt.",
          .in_game = "It stands still on the map.",
          .fix = "Adds `client_anim_random 1` (a guess).",
          .check_object = check_animated_without_speed};
}

}  // namespace arcsmith
