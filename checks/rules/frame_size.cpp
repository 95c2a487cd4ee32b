#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

void check_sizes_of(const Survey& survey, const File& file, const Animation& animation,
                    Findings& findings) {
  const auto stem_of = [&](Span frame) {
    return file.text(frame).substr(0, file.text(frame).rfind('.'));
  };
  std::optional<ImageSize> first;
  for (const Span frame : animation.frames) {
    // A frame of another name, such as blank.111, is borrowed as it is.
    if (stem_of(frame) != stem_of(animation.frames.front())) continue;
    const File* image = survey.image_of(file.text(frame));
    const auto header = image != nullptr ? survey.headers().size_of(*image) : std::nullopt;
    if (!header || !*header) continue;
    const ImageSize size = **header;
    if (!first) first = size;
    // A size that is off the grid has a rule of its own.
    if (size.width / kTilePixels == first->width / kTilePixels &&
        size.height / kTilePixels == first->height / kTilePixels)
      continue;
    findings.add(
        file, frame,
        fmt::format("'{}' is {} x {} pixels, but the first frame is {} x {}", file.text(frame),
                    size.width, size.height, first->width, first->height));
    return;
  }
}

void check_frame_size(const Survey& survey, const File& file, Findings& findings) {
  for (const Animation& animation : file.parsed().animations)
    check_sizes_of(survey, file, animation, findings);
}

}  // namespace

Rule frame_size_rule() {
  return {.name = "frame-size",
          .severity = Severity::warning,
          .fires_when = "Frames of one name in an animation cover different numbers of tiles.",
          .in_game = "The picture jumps between sizes as it plays.",
          .check_file = check_frame_size};
}

}  // namespace arcsmith
