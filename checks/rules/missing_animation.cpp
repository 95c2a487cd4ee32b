#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

void check_missing_animation(const Survey& survey, const Subject& object, Findings& findings) {
  std::vector<std::string_view> keys;
  if (object.flag("is_animated") && object.decides({"is_animated"}))
    keys.emplace_back("is_animated");
  if (object.flag("anim_speed") && object.real("speed") != 0 && object.decides({"anim_speed"}))
    keys.emplace_back("anim_speed");
  if (keys.empty() || !object.animation().empty() || object.misspells("animation")) return;
  Finding& finding =
      findings.add(object.file(), object.span_of(keys.front()),
                   fmt::format("'{}' is set, but there is no 'animation'", keys.front()));
  if (survey.tree().find(Kind::animation, object.name())) {
    finding.unsafe_fix(fmt::format("Use the animation '{}'", object.name()),
                       object.put("animation", object.name()));
    return;
  }
  Change deletion("Delete the line");
  for (const std::string_view key : keys)
    deletion.edit(object.file(), remove_lines(object.file(), object.object(), key));
  finding.offer({deletion});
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
      .check_object = check_missing_animation};
}

}  // namespace arcsmith
