#include <fmt/core.h>

#include <unordered_map>

#include "image.hpp"
#include "name_uses.hpp"
#include "rules.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

// By name, the heads that are alone in their file and wear a face that is named otherwise.
std::unordered_map<std::string_view, const Subject*> heads_in_borrowed_faces(const Survey& survey) {
  std::unordered_map<std::string_view, const Subject*> found;
  const std::vector<const Subject*>& heads = survey.heads();
  for (size_t i = 0; i < heads.size(); ++i) {
    const auto shares_file = [&](size_t other) {
      return other < heads.size() && &heads[other]->file() == &heads[i]->file();
    };
    if ((i > 0 && shares_file(i - 1)) || shares_file(i + 1)) continue;
    const std::string_view face = heads[i]->text("face");
    if (stem_of(face) != heads[i]->name() && survey.image_of(face) != nullptr)
      found[heads[i]->name()] = heads[i];
  }
  return found;
}

void check_own_image_unused(const Survey& survey, Findings& findings) {
  auto heads = heads_in_borrowed_faces(survey);
  for (const NameUse& use : survey.uses(Kind::face)) {
    const auto head = heads.find(stem_of(use.name()));
    if (head != heads.end() && survey.image_of(use.name()) != nullptr) heads.erase(head);
  }
  for (const File* image : survey.images()) {
    const std::string_view file_name = file_name_of(image->path());
    const auto found = heads.find(stem_of(stem_of(stem_of(file_name))));
    if (found == heads.end()) continue;
    const std::optional<ImageName> own = image_name_of(file_name);
    if (!own || survey.image_of(own->face) == nullptr) continue;
    const Subject& head = *found->second;
    findings
        .add(head.file(), head.span_of("face"),
             fmt::format("it wears '{}', while nothing uses its own picture '{}'",
                         head.text("face"), own->face))
        .unsafe_fix(fmt::format("Use '{}'", own->face), head.put("face", own->face));
    heads.erase(found);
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
          .check = check_own_image_unused};
}

}  // namespace arcsmith
