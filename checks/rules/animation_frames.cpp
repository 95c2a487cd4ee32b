#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "formats/splices/face_edit.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {
namespace {

void check_frames_of(const File& file, const Animation& animation, Findings& findings) {
  const size_t frames = animation.frames.size();
  const auto facings = static_cast<size_t>(animation.facings);
  const auto report = [&](std::string_view what) -> Finding& {
    return findings.add(file, first_line_of(file, animation.whole),
                        fmt::format("animation '{}' {}", file.text(animation.name), what));
  };
  if (!check_frame_count(static_cast<int>(frames))) {
    report(fmt::format("has {} frames; the server needs 1 to {}", frames, kMaxFrames))
        .as(Severity::error);
  } else if (!check_facings(animation.facings)) {
    report(fmt::format("has {} facings; the server knows 1, 2, 4, 8 and 9", facings));
  } else if (frames % facings != 0) {
    report(fmt::format("has {} frames, which do not divide among {} facings", frames, facings));
  }
}

void check_animation_frames(const Survey& /*survey*/, const File& file, Findings& findings) {
  for (const Animation& animation : file.parsed().animations)
    check_frames_of(file, animation, findings);
}

}  // namespace

Rule animation_frames_rule() {
  return {
      .name = "animation-frames",
      .severity = Severity::warning,
      .fires_when =
          "`facings` is not 1, 2, 4, 8 or 9, or does not divide the number of frames. No frames, "
          "or more than 255, is an error.",
      .in_game = "Frames are skipped or face the wrong way: 3 frames with `facings 3` stand still.",
      .check_file = check_animation_frames};
}

}  // namespace arcsmith
