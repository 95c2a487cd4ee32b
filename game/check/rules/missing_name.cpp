#include <fmt/core.h>

#include "rules.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

void check_missing_name(const Survey& survey, Findings& findings) {
  const File* reported = nullptr;
  for (const Subject* head : survey.heads()) {
    const std::string_view name = head->name();
    if (&head->file() == reported || name.find_first_of("_0123456789") == std::string_view::npos)
      continue;
    if (head->find("name") || !head->find("face") || !head->is_seen() || head->misspells("name"))
      continue;
    reported = &head->file();
    Finding& finding = findings.add(head->file(), head->object().name,
                                    fmt::format("without a 'name', players read '{}'", name));
    const std::string spaced(trim(replace_all(name, "_", " ")));
    if (spaced != name && !spaced.empty())
      finding.unsafe_fix(fmt::format("Name it '{}'", spaced), head->put("name", spaced));
  }
}

}  // namespace

Rule missing_name_rule() {
  return {.name = "missing-name",
          .severity = Severity::hint,
          .fires_when =
              "An archetype that players see has no `name`, and its own name holds `_` or a digit. "
              "Only the first in each file is reported.",
          .in_game = "Players read `biglake_ew`.",
          .fix = "Adds a name with spaces for `_` (a guess).",
          .check = check_missing_name};
}

}  // namespace arcsmith
