#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_treasure_empty_entry(const Survey& /*survey*/, const ListEntry& entry,
                                Findings& findings) {
  const File& file = entry.file();
  if (entry.find("arch") || entry.find("list") || has_misread_line(file, entry.body)) return;
  const Span opening = first_line_of(file, entry.opening);
  Finding& finding =
      findings.add(file, opening, "the entry that starts here has neither 'arch' nor 'list'");
  if (file.text(opening) == "more" && entry.lines.empty() && entry.branches.empty()) {
    finding.safe_fix("Delete the 'more'", {{entry.opening, ""}});
  }
}

}  // namespace

Rule treasure_empty_entry_rule() {
  return {.name = "treasure-empty-entry",
          .severity = Severity::error,
          .fires_when = "An entry has neither `arch` nor `list`.",
          .in_game =
              "In a `treasure`, the items after it are lost. In a `treasureone`, drawing it "
              "crashes the server.",
          .fix = "Deletes a `more` that has no lines after it (safe).",
          .check_entry = check_treasure_empty_entry};
}

}  // namespace arcsmith
