#include "checks/rules/rules.hpp"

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
          .fires_when =
              "A content file or a folder cannot be read, an archive is damaged or has a member "
              "that the server skips, or a file is past "
              "one of arcsmith's limits.",
          .in_game = "Whatever it defines is missing, unless only arcsmith's limit is in the way.",
          .check_tree = check_unreadable_file};
}

}  // namespace arcsmith
