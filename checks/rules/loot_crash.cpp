#include "checks/rules/rules.hpp"
#include "game/loot/loot_compiler.hpp"

namespace arcsmith {
namespace {

void check_loot_crash(const Survey& survey, Findings& findings) {
  for (LootHazard& hazard : loot_objections(survey.tree()))
    findings.add(*hazard.file, hazard.span, std::move(hazard.cause));
}

}  // namespace

Rule loot_crash_rule() {
  return {.name = "loot-crash",
          .severity = Severity::error,
          .fires_when =
              "Some roll, however rare, cannot end well: the weights of a `treasureone` sum to "
              "more than 32,767, a rod is left without a spell, an item contains itself, the "
              "chances of a type's artifacts sum to 0, or a list runs away.",
          .in_game = "The server crashes or hangs when it makes that roll.",
          .check_tree = check_loot_crash,
          .asks_only_survey = true};
}

}  // namespace arcsmith
