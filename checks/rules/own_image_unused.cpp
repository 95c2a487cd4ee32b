#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/image/image.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

// By name, the heads that are alone in their file and wear a face that is named otherwise.
std::unordered_map<std::string_view, Record> heads_in_borrowed_faces(const Survey& survey) {
  std::unordered_map<std::string_view, Record> found;
  const auto is_head = [](const Object& each) { return each.role == Role::head; };
  for (const FilePtr& file : survey.tree().files()) {
    if (file->format() != Format::archetypes) continue;
    const std::vector<Object>& objects = file->parsed().objects;
    if (std::ranges::count_if(objects, is_head) != 1 || !is_head(objects.front())) continue;
    const Record head{file.get(), 0};
    const std::string face = written_value_of(*file, head.object(), "face").value_or("");
    if (stem_of(face) != head.object_name() && survey.image_of(face) != nullptr)
      found[head.object_name()] = head;
  }
  return found;
}

void check_own_image_unused(const Survey& survey, Findings& findings) {
  auto heads = heads_in_borrowed_faces(survey);
  std::map<std::string_view, std::vector<std::string>> own_faces;
  for (const auto& [key, image] : survey.tree().winners(Kind::image)) {
    const auto head = heads.find(stem_of(stem_of(key)));
    if (head == heads.end()) continue;
    std::string face = image_name_of(file_name_of(image.file->path()))->face;
    if (survey.image_of(face) != nullptr) own_faces[head->first].push_back(std::move(face));
  }
  if (own_faces.empty()) return;
  std::vector<std::string_view> all;
  for (const auto& [name, faces] : own_faces) all.insert(all.end(), faces.begin(), faces.end());
  const auto used = survey.tree().reference_counts(Kind::face, all);
  for (const auto& [name, faces] : own_faces) {
    if (std::ranges::any_of(faces, [&](const std::string& face) { return used.contains(face); }))
      continue;
    const Subject& head = survey.subject(heads.at(name));
    findings
        .add(head.file(), head.span_of("face"),
             fmt::format("it wears '{}', while nothing uses its own picture '{}'",
                         head.text("face"), faces.front()))
        .unsafe_fix(fmt::format("Use '{}'", faces.front()), head.put("face", faces.front()));
  }
}

}  // namespace

Rule own_image_unused_rule() {
  return {.name = "own-image-unused",
          .severity = Severity::hint,
          .fires_when =
              "An archetype is the only one in its file, and there are images with its name that "
              "nothing uses.",
          .in_game = "It wears the picture of the archetype that it was copied from.",
          .fix = "Uses the first such face (a guess).",
          .check_tree = check_own_image_unused};
}

}  // namespace arcsmith
