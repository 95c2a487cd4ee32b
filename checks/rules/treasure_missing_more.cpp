#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_treasure_missing_more(const Survey& /*survey*/, const File& file, Findings& findings) {
  const std::vector<ListEntry> entries = list_entries_of(file);
  for (size_t i = 1; i < entries.size(); ++i) {
    const ListEntry& entry = entries[i];
    // A misspelt "more" is a stray line.
    if (!entry.opening.empty() || has_misread_line(file, entries[i - 1].body)) continue;
    const Line& line = entry.lines.front();
    findings
        .add(file, key_and_value(line),
             "the entry already has an 'arch' or 'list'; a 'more' is missing before this line")
        .unsafe_fix(
            "Insert 'more'",
            {insert_lines(file.bytes(), line.whole.begin,
                          fmt::format("{}more\n", indent_at(file.bytes(), line.whole.begin)))});
  }
}

}  // namespace

Rule treasure_missing_more_rule() {
  return {.name = "treasure-missing-more",
          .severity = Severity::error,
          .fires_when = "An entry has a second `arch` or `list` line.",
          .in_game = "Only one of the two is ever made.",
          .fix = "Inserts `more` (a guess).",
          .check_file = check_treasure_missing_more};
}

}  // namespace arcsmith
