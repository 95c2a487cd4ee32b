#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_face_not_in_animation(const Survey& survey, const Subject& object, Findings& findings) {
  if (!object.decides({"face", "animation"})) return;
  // A copy that never plays its animation keeps the face that it was given.
  const bool is_stopped = object.held("is_animated") != nullptr && !object.flag("is_animated");
  if (!object.is_head() && (is_stopped || object.real("speed") == 0)) return;
  const Record found = survey.tree().find(Kind::animation, object.animation());
  const std::string_view face = found ? object.text("face") : "";
  if (face.empty() || found.animation().frames.empty()) return;
  const std::vector<Span>& frames = found.animation().frames;
  const auto is_alike = [&](Span frame) {
    return stem_of(found.file->text(frame)) == stem_of(face);
  };
  if (std::ranges::any_of(frames, is_alike) || survey.image_of(face) == nullptr) return;
  const std::string_view first = found.file->text(frames.front());
  findings
      .add(
          object.file(), object.span_of_first({"face", "animation"}),
          fmt::format("'{}' is unlike every frame of the animation '{}'", face, object.animation()))
      .unsafe_fix(fmt::format("Use '{}'", first), object.put("face", first));
}

}  // namespace

Rule face_not_in_animation_rule() {
  return {
      .name = "face-not-in-animation",
      .severity = Severity::hint,
      .fires_when =
          "No frame of an archetype's animation has the name of its `face`, up to the last dot.",
      .in_game =
          "It changes its looks when it first moves. The line is usually copied from another "
          "archetype.",
      .fix = "Uses the first frame (a guess).",
      .check_object = check_face_not_in_animation};
}

}  // namespace arcsmith
