#include <fmt/core.h>

#include <algorithm>

#include "rules.hpp"

namespace arcsmith {
namespace {

void check_face_not_in_animation(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    const Record found = survey.tree().find(Kind::animation, head->animation());
    const std::string_view face = found ? head->text("face") : "";
    if (face.empty() || found.animation().frames.empty()) continue;
    const std::vector<Span>& frames = found.animation().frames;
    const auto is_alike = [&](Span frame) {
      return stem_of(found.file->text(frame)) == stem_of(face);
    };
    if (std::ranges::any_of(frames, is_alike) || survey.image_of(face) == nullptr) continue;
    const std::string_view first = found.file->text(frames.front());
    findings
        .add(head->file(), head->span_of("face"),
             fmt::format("'{}' is unlike every frame of the animation '{}'", face,
                         head->animation()))
        .unsafe_fix(fmt::format("Use '{}'", first), head->put("face", first));
  }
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
      .check = check_face_not_in_animation};
}

}  // namespace arcsmith
