#include <fmt/core.h>

#include <algorithm>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_fallback_of(const Survey& survey, const File& file, const FaceSet& set,
                       Findings& findings) {
  const std::vector<FaceSet>& sets = survey.tree().face_sets();
  std::string_view next = set.fallback;
  for (size_t step = 0; !next.empty() && step < sets.size(); ++step) {
    const auto fallback = std::ranges::find(sets, next, &FaceSet::name);
    const Span span = file.span_of(set.fallback);
    if (fallback == sets.end()) {
      if (step == 0) findings.add(file, span, fmt::format("no face set is named '{}'", next));
      return;
    }
    if (next == set.name) {
      findings.add(file, span, fmt::format("the set '{}' falls back to itself", set.name))
          .in_game("The server crashes or hangs when a client asks for a face that the set lacks.");
      return;
    }
    next = fallback->fallback;
  }
}

void check_bad_face_set(const Survey& survey, const File& file, Findings& findings) {
  for (const FaceSet& set : file.parsed().face_sets) check_fallback_of(survey, file, set, findings);
}

}  // namespace

Rule bad_face_set_rule() {
  return {.name = "bad-face-set",
          .severity = Severity::error,
          .fires_when =
              "A face set in `image_info` falls back to one that is not defined, or in a circle.",
          .in_game = "The server does not start.",
          .check_file = check_bad_face_set};
}

}  // namespace arcsmith
