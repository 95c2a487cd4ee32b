#include <fmt/core.h>

#include "image.hpp"
#include "name_uses.hpp"
#include "rules.hpp"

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

void report_missing_image(const Survey& survey, const NameUse& use, Findings& findings) {
  findings.add(*use.file, use.span, fmt::format("the face '{}' has no image", use.name()))
      .as(use.is_late ? Severity::warning : Severity::error)
      .suggest(use.span, face_meant_by(survey, use.name()));
}

void check_undefined_face(const Survey& survey, Findings& findings) {
  // The parts of an object mostly share their face.
  std::string_view last_found;
  for (const NameUse& use : survey.uses(Kind::face)) {
    if (use.name() == last_found || survey.image_of(use.name()) != nullptr) {
      last_found = use.name();
    } else {
      report_missing_image(survey, use, findings);
    }
  }
  for (const File* file : survey.text_files()) {
    for (const FaceBlock& block : file->parsed().faces) {
      if (block.is_smoothface_line() || survey.image_of(file->text(block.name)) != nullptr)
        continue;
      report_missing_image(survey, {file, block.name, "face", Kind::face, true}, findings);
    }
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
          .check = check_undefined_face};
}

}  // namespace arcsmith
