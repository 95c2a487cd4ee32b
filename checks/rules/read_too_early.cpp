#include "checks/rules/rules.hpp"
#include "world/objects/lost_lines.hpp"

namespace arcsmith {
namespace {

void check_read_too_early(const Survey& survey, const Subject& object, Findings& findings) {
  if (survey.is_for_1_75() || (object.archetype() == nullptr && object.find("artifact") == nullptr))
    return;
  for (LostLine& line : lines_read_too_early(survey.tree(), object.record()))
    findings.add(object.file(), line.span, std::move(line.why));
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
