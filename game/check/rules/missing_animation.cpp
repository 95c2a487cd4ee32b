#include <fmt/core.h>

#include "arc_edit.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_missing_animation(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    std::vector<std::string_view> keys;
    if (head->flag("is_animated")) keys.emplace_back("is_animated");
    if (head->flag("anim_speed") && head->real("speed") != 0) keys.emplace_back("anim_speed");
    if (keys.empty() || !head->animation().empty() || head->misspells("animation")) continue;
    Finding& finding =
        findings.add(head->file(), head->span_of(keys.front()),
                     fmt::format("'{}' is set, but there is no 'animation'", keys.front()));
    if (survey.tree().find(Kind::animation, head->name())) {
      finding.unsafe_fix(fmt::format("Use the animation '{}'", head->name()),
                         head->put("animation", head->name()));
      continue;
    }
    Change deletion("Delete the line");
    for (const std::string_view key : keys)
      deletion.edit(head->file(), remove_lines(head->file(), head->object(), key));
    finding.offer({deletion});
  }
}

}  // namespace

Rule missing_animation_rule() {
  return {
      .name = "missing-animation",
      .severity = Severity::warning,
      .fires_when =
          "An archetype has no `animation`, but `is_animated 1`, or both `anim_speed` and `speed`.",
      .in_game = "The server logs an error when it shows or animates the object.",
      .fix =
          "Adds the animation that is named like the archetype, or else deletes the line (a "
          "guess).",
      .check = check_missing_animation};
}

}  // namespace arcsmith
