#include "rules.hpp"

namespace arcsmith {
namespace {

void check_unreadable_file(const Survey& survey, Findings& findings) {
  for (const Diagnostic& each : survey.tree().unreadable()) {
    findings.add_for_whole_file(each.origin, each.message).as(each.severity);
  }
}

}  // namespace

Rule unreadable_file_rule() {
  return {.name = "unreadable-file",
          .severity = Severity::error,
          .fires_when = "A content file or a folder cannot be read, or an archive is damaged.",
          .in_game = "Whatever it defines is missing.",
          .check = check_unreadable_file};
}

}  // namespace arcsmith
