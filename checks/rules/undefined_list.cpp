#include <fmt/core.h>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

// The word for "no list" is lower case in an object and upper case in a list.
std::optional<std::string> list_meant_by(const Survey& survey, const Reference& use) {
  if (use.need != Reference::Need::at_load || !equal_ignoring_case(use.name, kNoList))
    return survey.closest(Kind::list, use.name);
  return use.key == "list" ? std::string(kNoList) : to_lower(kNoList);
}

void check_undefined_list(const Survey& survey, const Reference& use, Findings& findings) {
  if (use.kind == Kind::list && !survey.tree().find(use.kind, use.name))
    findings.add_undefined(use, fmt::format("no list is named '{}'", use.name),
                           list_meant_by(survey, use));
}

}  // namespace

Rule undefined_list_rule() {
  return {
      .name = "undefined-list",
      .severity = Severity::error,
      .fires_when =
          "`list` (except `list NONE`) or `randomitems` (except `randomitems none`) names no "
          "treasure list. It is a warning for `harvestitems` and the `race` of a spell that raises "
          "the dead, which are looked up during play.",
      .in_game =
          "The server does not start. `list none` loads, and crashes the server when it is drawn.",
      .in_map = "The server takes an empty list for it, so the object gets no treasure.",
      .on_1_75 = "The server logs an error, and nothing is rolled.",
      .fix = "Uses the closest name (a guess).",
      .check_reference = check_undefined_list};
}

}  // namespace arcsmith
