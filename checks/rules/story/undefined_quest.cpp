#include <fmt/core.h>

#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {
namespace {

void check_undefined_quest(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind != Kind::quest || !is_dangling(survey.tree(), use)) return;
  Finding& finding =
      findings.add(*use.file, use.span, fmt::format("no quest has the code '{}'", use.name))
          .suggest(use.span, survey.closest(Kind::quest, use.name));
  if (use.need == Reference::Need::at_load)
    finding.as(Severity::error).in_game("The server does not start.");
}

}  // namespace

Rule undefined_quest_rule() {
  return {.name = "undefined-quest",
          .severity = Severity::warning,
          .fires_when =
              "A dialog, a hook, a book, a script or a `setwhen` names a quest that is not "
              "defined. For a `parent` it is an error.",
          .in_game = "The server logs an error. The quest counts as not started, and cannot be.",
          .fix = "Uses the closest code (a guess).",
          .check_reference = check_undefined_quest};
}

}  // namespace arcsmith
