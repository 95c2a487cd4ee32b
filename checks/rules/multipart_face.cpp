#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

bool is_big_face(const Survey& survey, std::string_view face) {
  const File* image = survey.image_of(face);
  const auto size = image != nullptr ? survey.headers().size_of(*image) : std::nullopt;
  return size && *size && std::max((*size)->width, (*size)->height) >= int64_t{2} * kTilePixels;
}

void check_multipart_face(const Survey& survey, const Subject& object, Findings& findings) {
  if (!object.is_head()) return;
  if (object.object().parts.empty() || !is_big_face(survey, object.text("face"))) return;
  const std::string_view face = object.text("face");
  const Subject* first = nullptr;
  Change change(fmt::format("Give every part '{}'", face));
  for (const int index : object.object().parts) {
    const Subject& part = survey.subject(object.record().with(index));
    if (part.text("face") == face) continue;
    if (first == nullptr) first = &part;
    change.edit(part.file(), part.put("face", face));
  }
  if (first == nullptr) return;
  findings
      .add(first->file(), first->span_of("face"),
           fmt::format("'{}' is one big picture only if every part has it as its face", face))
      .offer({change});
}

}  // namespace

Rule multipart_face_rule() {
  return {
      .name = "multipart-face",
      .severity = Severity::warning,
      .fires_when =
          "A head's image is 64 pixels or more on a side, and one of its parts has another `face`.",
      .in_game = "The server no longer treats the picture as one big image.",
      .fix = "Gives the parts the head's face (a guess).",
      .check_object = check_multipart_face};
}

}  // namespace arcsmith
