#include <fmt/core.h>

#include "base/closest.hpp"
#include "checks/rules/rules.hpp"
#include "edits/fields/artifact_header.hpp"

namespace arcsmith {
namespace {

void check_artifact_allowed(const Survey& survey, const Subject& artifact, Findings& findings) {
  if (artifact.object().role != Role::artifact) return;
  const File& file = artifact.file();
  for (const AllowedName& allowed : allowed_names(artifact.record())) {
    const std::string_view name = allowed.name;
    if (name.empty() || name == "all") continue;
    // This ties the findings to one archetype, where the whole type may have thousands.
    const Subject* named = survey.archetype(name);
    if (named != nullptr && named->is_head() && named->type() == artifact.type()) continue;
    const auto& heads = survey.heads_of_type(artifact.type()).by_either_name;
    if (heads.contains(name)) continue;
    std::vector<std::string_view> known;
    for (const auto& head : heads) known.push_back(head.first);
    const Span span = file.span_of(name);
    findings
        .add(file, span,
             fmt::format("no archetype of type {} is called '{}'", artifact.type(), name))
        .suggest(span, closest_word(name, known));
  }
}

}  // namespace

Rule artifact_allowed_rule() {
  return {.name = "artifact-allowed",
          .severity = Severity::warning,
          .fires_when =
              "A name in `Allowed` is neither the name nor the shown name of an archetype of the "
              "artifact's type.",
          .in_game = "The artifact never appears on that item, or is not kept off it.",
          .fix = "Uses the closest name (a guess).",
          .check_object = check_artifact_allowed};
}

}  // namespace arcsmith
