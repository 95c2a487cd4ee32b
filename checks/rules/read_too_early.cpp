#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

void check_artifact_is_ready(const Survey& survey, const Subject& object, Findings& findings) {
  const Setting* line = object.find("artifact");
  if (line == nullptr) return;
  const ObjectValues item = load_without_inventory(survey.tree(), object.record());
  if (item.text("artifact") == line->value) return;
  const Record artifact = find_artifact(survey.tree(), line->value, item, object.name());
  if (!artifact) return;
  const File& late =
      loads_before(artifact.file->origin(), object.file().origin()) && object.archetype() != nullptr
          ? object.archetype()->file()
          : *artifact.file;
  findings.add(
      object.file(), line->span(),
      fmt::format("the server reads {} in {} only after this line, so the item stays a plain one",
                  &late == artifact.file ? "the artifact" : fmt::format("'{}'", object.name()),
                  late.path()));
}

// The server rebuilds the item from the lines that differed from a blank object.
void check_zeroes_survive(const Survey& survey, const Subject& item, Findings& findings) {
  if (item.archetype() == nullptr || !archetype_comes_later(survey.tree(), item.record())) return;
  for (const Setting& setting : item.settings()) {
    if (setting.field == nullptr || setting.field->storage != Storage::field ||
        setting.field->is_text() || setting.misread)
      continue;
    const Setting* usual = item.archetype()->find(setting.field->key);
    if (usual == nullptr || parse_real(setting.value) != 0 || parse_real(usual->value) == 0)
      continue;
    findings.add(item.file(), setting.span(),
                 fmt::format("the server reads '{}' in {} only after this item, and then loses a 0",
                             item.name(), item.archetype()->file().path()));
  }
}

void check_read_too_early(const Survey& survey, const Subject& object, Findings& findings) {
  if (object.is_in_map() || object.object().role == Role::artifact || survey.is_for_1_75()) return;
  check_artifact_is_ready(survey, object, findings);
  check_zeroes_survive(survey, object, findings);
}

}  // namespace

Rule read_too_early_rule() {
  return {
      .name = "read-too-early",
      .severity = Severity::error,
      .fires_when =
          "An archetype or its item has an `artifact` line, but the artifact or the item's "
          "archetype is read later. Or an item sets a field to 0, and its archetype is read later.",
      .in_game =
          "The line is lost. The server reads the files of a folder before its subfolders, each in "
          "byte order, so move what it needs to an earlier file.",
      .check_object = check_read_too_early};
}

}  // namespace arcsmith
