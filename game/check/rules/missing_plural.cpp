#include <fmt/core.h>

#include "rules.hpp"

namespace arcsmith {
namespace {

void check_missing_plural(const Survey& survey, Findings& findings) {
  for (const Subject* head : survey.heads()) {
    if (!head->flag("nrof") || head->flag("no_pick") || head->find("name_pl")) continue;
    const std::string_view name = head->shown_name();
    if (name.ends_with('s') || !head->is_seen() || head->misspells("name")) continue;
    findings
        .add(head->file(), head->object().name,
             fmt::format("it stacks, but has no 'name_pl', so players read 'three {}'", name))
        .unsafe_fix(fmt::format("Add the plural '{}s'", name),
                    head->put("name_pl", fmt::format("{}s", name)));
  }
}

}  // namespace

Rule missing_plural_rule() {
  return {.name = "missing-plural",
          .severity = Severity::hint,
          .fires_when = "An item that stacks has no `name_pl`, and its name does not end in `s`.",
          .in_game = "Players read \"three egg\".",
          .fix = "Adds the name plus `s` (a guess).",
          .check = check_missing_plural};
}

}  // namespace arcsmith
