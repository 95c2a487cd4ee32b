#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

void check_missing_name(const Survey& /*survey*/, const File& file, Findings& findings) {
  for (const Definition& each : file.definitions()) {
    const std::string_view name = each.name;
    const Record record{&file, each.record};
    if (each.kind != Kind::archetype ||
        std::ranges::none_of(name, [](char c) { return c == '_' || is_digit(c); }) ||
        record.object().role != Role::head || find_line(file, record.object(), "name") != nullptr)
      continue;
    const Subject head(record);
    if (head.find("face") == nullptr || !head.is_seen() || head.misspells("name")) continue;
    Finding& finding = findings.add(file, head.object().name,
                                    fmt::format("without a 'name', players read '{}'", name));
    const std::string spaced(trim(replace_all(name, "_", " ")));
    if (spaced != name && !spaced.empty())
      finding.unsafe_fix(fmt::format("Name it '{}'", spaced), head.put("name", spaced));
    return;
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
          .check_file = check_missing_name};
}

}  // namespace arcsmith
