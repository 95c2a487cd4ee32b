#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

// Authors often write the image's file name, with or without its ".png".
std::optional<std::string> face_meant_by(const Survey& survey, std::string_view name) {
  const std::string_view bare = name.ends_with(".png") ? stem_of(name) : name;
  if (survey.image_of(bare) != nullptr) return std::string(bare);
  const std::string file_name = fmt::format("{}.png", bare);
  const std::optional<ImageName> image = image_name_of(file_name);
  if (image && survey.image_of(image->face) != nullptr) return image->face;
  return survey.closest(Kind::face, name);
}

void check_undefined_face(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind == Kind::face && survey.image_of(use.name) == nullptr)
    findings.add_undefined(use, fmt::format("the face '{}' has no image", use.name),
                           face_meant_by(survey, use.name));
}

void check_faces_of_blocks(const Survey& survey, const File& file, Findings& findings) {
  for (const FaceBlock& block : file.parsed().faces) {
    const Reference use{.kind = Kind::face,
                        .name = file.text(block.name),
                        .need = Reference::Need::in_play,
                        .file = &file,
                        .span = block.name};
    if (!block.is_smoothface_line()) check_undefined_face(survey, use, findings);
  }
}

}  // namespace

Rule undefined_face_rule() {
  return {.name = "undefined-face",
          .severity = Severity::error,
          .fires_when =
              "A `face`, a frame or a `smoothface` has no image in a face set without fallback. It "
              "is a warning on the first line of a `face` block, and for `identified_face`, "
              "`face_full`, `face_opened` and `face_closed`.",
          .in_game = "There is no picture.",
          .fix = "Uses the face of the image that it names, or else the closest face (a guess).",
          .check_file = check_faces_of_blocks,
          .check_reference = check_undefined_face};
}

}  // namespace arcsmith
