#include "checks/rules/rules.hpp"
#include "world/reading_problems.hpp"

namespace arcsmith {
namespace {

void check_lists_of_2005(const Survey& survey, int layer, Findings& findings) {
  const FilePtr lists = survey.tree().file({layer, "treasures"});
  if (!lists || survey.tree().file({layer, "archetypes"})) return;
  findings
      .add_for_whole_file(
          lists->origin(),
          "only the server of 2005 read a file of this name; rename it to 'treasures.trs'")
      .as(Severity::error)
      .in_game("Its lists are not defined, so the server does not start if one is used.")
      .offer({Change("Rename it to 'treasures.trs'")
                  .remove(*lists)
                  .create({layer, "treasures.trs"}, Format::treasures, lists->bytes())});
}

void check_misnamed_file(const Survey& survey, Findings& findings) {
  for (const Diagnostic& each : misnamed_files_of(survey.tree()))
    findings.add_for_whole_file(each.origin, each.message);
  for (int layer = 0; layer <= last_index(survey.tree().layers()); ++layer)
    check_lists_of_2005(survey, layer, findings);
}

}  // namespace

Rule misnamed_file_rule() {
  return {.name = "misnamed-file",
          .severity = Severity::warning,
          .fires_when =
              "A file holds content, and its name is a near miss: `swords.artifact`, `orc.ARC`, "
              "`loot.trs.txt` or `treasures.bld`. The `treasures` of 2005 is an error. A copy "
              "beside the file of the right "
              "name is exempt.",
          .in_game = "The server skips the file without a word.",
          .fix = "Renames `treasures` (a guess, as other lists may then win).",
          .check_tree = check_misnamed_file};
}

}  // namespace arcsmith
