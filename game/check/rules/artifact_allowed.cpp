#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "artifact_header.hpp"
#include "closest.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_allowed_names(const Subject& artifact, const std::vector<std::string_view>& known,
                         Findings& findings) {
  const File& file = artifact.file();
  for (const AllowedName& allowed : allowed_names(artifact.record())) {
    const std::string_view name = allowed.name;
    if (name.empty() || name == "all" || std::ranges::binary_search(known, name)) continue;
    const Span span = LineReader(file.bytes()).span_of(name);
    findings
        .add(file, span,
             fmt::format("no archetype of type {} is called '{}'", artifact.type(), name))
        .suggest(span, closest_word(name, known));
  }
}

void check_artifact_allowed(const Survey& survey, Findings& findings) {
  std::map<int64_t, std::vector<std::string_view>> names_of_type;
  const std::vector<NamedRecord> artifacts = survey.tree().all(Kind::artifact);
  for (const NamedRecord& each : artifacts)
    names_of_type.try_emplace(survey.subject(each.record).type());
  for (const Subject* head : survey.heads()) {
    const auto names = names_of_type.find(head->type());
    if (names != names_of_type.end())
      names->second.insert(names->second.end(), {head->name(), head->shown_name()});
  }
  for (auto& [type, names] : names_of_type) std::ranges::sort(names);
  for (const NamedRecord& each : artifacts) {
    const Subject& artifact = survey.subject(each.record);
    check_allowed_names(artifact, names_of_type[artifact.type()], findings);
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
          .check = check_artifact_allowed};
}

}  // namespace arcsmith
