#include "name_uses.hpp"
#include "rules.hpp"
#include "text.hpp"
#include "treasure_entry.hpp"

namespace arcsmith {
namespace {

// The word for "no list" is lower case in an object and upper case in a list.
std::optional<std::string> list_meant_by(const Survey& survey, const NameUse& use) {
  if (use.is_late || !equal_ignoring_case(use.name(), kNoList))
    return survey.closest(Kind::list, use.name());
  return use.key == "list" ? std::string(kNoList) : to_lower(kNoList);
}

void check_undefined_list(const Survey& survey, Findings& findings) {
  for (const NameUse& use : survey.uses(Kind::list)) {
    if (survey.tree().find(Kind::list, use.name())) continue;
    report_undefined(findings, use, list_meant_by(survey, use));
  }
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
      .check = check_undefined_list};
}

}  // namespace arcsmith
