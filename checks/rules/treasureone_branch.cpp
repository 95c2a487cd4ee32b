#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_treasureone_branch(const Survey& /*survey*/, const ListEntry& entry,
                              Findings& findings) {
  if (!entry.is_weighted() || entry.branches.empty()) return;
  const Span word = entry.branches.front();
  findings.add(
      entry.file(), word,
      fmt::format("a '{}' branch never runs at the top of a treasureone", entry.file().text(word)));
}

}  // namespace

Rule treasureone_branch_rule() {
  return {.name = "treasureone-branch",
          .severity = Severity::error,
          .fires_when = "A top-level entry of a `treasureone` has `yes` or `no`.",
          .in_game = "The branch never runs.",
          .check_entry = check_treasureone_branch};
}

}  // namespace arcsmith
