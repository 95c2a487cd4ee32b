#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/closest.hpp"
#include "checks/rules/rules.hpp"
#include "edits/fields/artifact_header.hpp"

namespace arcsmith {
namespace {

void check_allowed_names(const Subject& artifact, const std::vector<std::string_view>& known,
                         Findings& findings) {
  const File& file = artifact.file();
  for (const AllowedName& allowed : allowed_names(artifact.record())) {
    const std::string_view name = allowed.name;
    if (name.empty() || name == "all" || std::ranges::binary_search(known, name)) continue;
    const Span span = file.span_of(name);
    findings
        .add(file, span,
             fmt::format("no archetype of type {} is called '{}'", artifact.type(), name))
        .suggest(span, closest_word(name, known));
  }
}

void check_artifact_allowed(const Survey& survey, const File& file, Findings& findings) {
  std::map<int64_t, std::vector<std::string_view>> names_of_type;
  for (const Definition& each : file.definitions()) {
    if (each.kind != Kind::artifact) continue;
    const auto [names, is_new] = names_of_type.try_emplace(each.type);
    if (is_new) {
      for (const Subject* head : survey.heads_of_type(each.type))
        names->second.insert(names->second.end(), {head->name(), head->shown_name()});
      std::ranges::sort(names->second);
    }
    check_allowed_names(survey.subject({&file, each.record}), names->second, findings);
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
          .check_file = check_artifact_allowed};
}

}  // namespace arcsmith
