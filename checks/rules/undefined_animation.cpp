#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_undefined_animation(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind != Kind::animation) return;
  const std::vector<Record> all = survey.tree().definitions(Kind::animation, use.name);
  const auto is_inline = [](Record each) { return each.file->format() != Format::faces; };
  if (all.empty()) {
    findings.add_undefined(use, fmt::format("no animation is named '{}'", use.name),
                           survey.closest(use.kind, use.name));
  } else if (std::ranges::all_of(all, is_inline) && !survey.is_for_1_75()) {
    findings.add_undefined(
        use,
        fmt::format("the animation '{}' is only an inline 'anim' block, which the server "
                    "does not read; 'arcsmith migrate --only animations' moves it",
                    use.name),
        std::nullopt);
  }
}

}  // namespace

Rule undefined_animation_rule() {
  return {.name = "undefined-animation",
          .severity = Severity::error,
          .fires_when =
              "`animation` (except `animation NONE`) names no animation of a `.face` file. It is a "
              "warning for "
              "`identified_animation` and `anim_full`, which are looked up during play.",
          .in_game = "The server does not start.",
          .in_map = "The server takes an animation without frames for it.",
          .on_1_75 = "The server logs an error, and the object is not animated.",
          .fix = "Uses the closest name (a guess).",
          .check_reference = check_undefined_animation};
}

}  // namespace arcsmith
