#include <fmt/core.h>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kEffectOfIgnoredArtifact =
    "The item stays a plain one, and the server logs an error.";

// Null if it fits.
Finding* check_artifact_fits(const Survey& survey, const File& file, Span span,
                             std::string_view archetype, const ObjectValues& item,
                             Findings& findings) {
  const Snapshot& tree = survey.tree();
  const std::string_view name = file.text(span);
  if (find_artifact(tree, name, item, archetype)) return nullptr;
  std::vector<std::string_view> fitting;
  for (const auto& [other, artifact] : tree.all(Kind::artifact, item.number("type"))) {
    if (artifact_allows(artifact, archetype, item.text("name"))) fitting.push_back(other);
  }
  return &findings
              .add(file, span,
                   tree.find(Kind::artifact, name)
                       ? fmt::format("no artifact named '{}' has the type of '{}' and allows it",
                                     name, archetype)
                       : fmt::format("no artifact is named '{}'", name))
              .suggest(span, closest_word(name, fitting));
}

// That of a treasure entry or a formula, which names the archetypes that it is put on.
void check_undefined_artifact(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind != Kind::artifact || use.object != kNoRecord) return;
  for (const std::string_view listed : words_of(use.items, ",")) {
    const Record base = survey.tree().find(Kind::archetype, trim(listed));
    if (!base) continue;
    Finding* finding = check_artifact_fits(survey, *use.file, use.span, trim(listed),
                                           load_without_inventory(survey.tree(), base), findings);
    if (finding != nullptr && !use.holder_kind)
      finding->in_game("The formula makes nothing, and the server logs an error at every start.");
  }
}

void check_artifact_line(const Survey& survey, const Subject& object, Findings& findings) {
  const Setting* line = object.find("artifact");
  if (line == nullptr || object.object().role == Role::artifact) return;
  if (is_copy_of_archetype(object.object()) && object.archetype() == nullptr) return;
  // The object's own type and name count.
  const ObjectValues item = load_without_inventory(survey.tree(), object.record());
  if (item.has("artifact") && item.text("artifact") == line->value) return;
  if (Finding* finding = check_artifact_fits(survey, object.file(), line->value_span, object.name(),
                                             item, findings))
    finding->in_game(kEffectOfIgnoredArtifact);
}

}  // namespace

Rule undefined_artifact_rule() {
  return {.name = "undefined-artifact",
          .severity = Severity::error,
          .fires_when =
              "For the `artifact` of a treasure entry or an object, or the title of a formula, no "
              "artifact has that "
              "name, the archetype's type, and an `Allowed` that admits it.",
          .in_game = "The item never appears, and each try logs an error.",
          .in_map = kEffectOfIgnoredArtifact,
          .fix = "Uses the closest artifact that fits (a guess).",
          .check_object = check_artifact_line,
          .check_reference = check_undefined_artifact};
}

}  // namespace arcsmith
