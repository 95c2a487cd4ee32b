#include "rules.hpp"

namespace arcsmith {
namespace {

void check_animated_without_speed(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    // As it is written: -1 asks for no motion.
    if (read_integer(head->text("anim_speed")) <= 0 || head->real("speed") != 0) continue;
    if (head->misspells("speed")) continue;
    if (head->flag("client_anim_sync") || head->flag("client_anim_random")) continue;
    if (head->find("is_animated") && !head->flag("is_animated")) continue;
    const Record found = survey.tree().find(Kind::animation, head->animation());
    if (!found || std::ssize(found.animation().frames) <= found.animation().facings) continue;
    findings
        .add(head->file(), head->span_of("anim_speed"),
             "without 'speed', the server never plays the animation on the map")
        .unsafe_fix("Let the client animate it", head->put("client_anim_random", "1"));
  }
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
          .check = check_animated_without_speed};
}

}  // namespace arcsmith
