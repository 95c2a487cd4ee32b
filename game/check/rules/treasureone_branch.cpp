#include <fmt/core.h>

#include "rules.hpp"

namespace arcsmith {
namespace {

void check_treasureone_branch(const Survey& survey, Findings& findings) {
  for (const ListEntry& entry : survey.entries()) {
    if (!entry.is_weighted() || entry.branches.empty()) continue;
    const Span word = entry.branches.front();
    findings.add(entry.file(), word,
                 fmt::format("a '{}' branch never runs at the top of a treasureone",
                             entry.file().text(word)));
  }
}

}  // namespace

Rule treasureone_branch_rule() {
  return {.name = "treasureone-branch",
          .severity = Severity::error,
          .fires_when = "A top-level entry of a `treasureone` has `yes` or `no`.",
          .in_game = "The branch never runs.",
          .check = check_treasureone_branch};
}

}  // namespace arcsmith
