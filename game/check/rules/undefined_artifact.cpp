#include <fmt/core.h>

#include "archetypes.hpp"
#include "artifacts.hpp"
#include "closest.hpp"
#include "load_object.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_artifact_fits(const Survey& survey, const File& file, Span span,
                         std::string_view archetype, Findings& findings) {
  const Snapshot& tree = survey.tree();
  const Record base = tree.find(Kind::archetype, archetype);
  if (!base) return;
  const ObjectValues item = load_object(tree, base);
  const std::string_view name = file.text(span);
  if (find_artifact(tree, name, item, archetype)) return;
  std::vector<std::string_view> fitting;
  for (const auto& [other, artifact] : tree.all(Kind::artifact)) {
    if (survey.subject(artifact).type() == item.number("type") &&
        artifact_allows(artifact, archetype, item.text("name")))
      fitting.push_back(other);
  }
  findings
      .add(file, span,
           tree.find(Kind::artifact, name)
               ? fmt::format("no artifact named '{}' has the type of '{}' and allows it", name,
                             archetype)
               : fmt::format("no artifact is named '{}'", name))
      .suggest(span, closest_word(name, fitting));
}

void check_undefined_artifact(const Survey& survey, Findings& findings) {
  for (const ListEntry& entry : survey.entries()) {
    if (const Line* line = entry.find("artifact"))
      check_artifact_fits(survey, entry.file(), line->value, entry.text("arch"), findings);
  }
  const auto check_object = [&](const Subject& object) {
    const Setting* setting = object.find("artifact");
    if (setting != nullptr && is_copy_of_archetype(object.object()))
      check_artifact_fits(survey, object.file(), setting->value_span, object.name(), findings);
  };
  for (const Subject& object : survey.objects()) check_object(object);
  for (const Subject& object : survey.map_objects()) check_object(object);
}

}  // namespace

Rule undefined_artifact_rule() {
  return {.name = "undefined-artifact",
          .severity = Severity::error,
          .fires_when =
              "For the `artifact` of a treasure entry or inventory item, no artifact has that "
              "name, the archetype's type, and an `Allowed` that admits it.",
          .in_game = "The item never appears, and each try logs an error.",
          .fix = "Uses the closest artifact that fits (a guess).",
          .check = check_undefined_artifact};
}

}  // namespace arcsmith
