#include <fmt/core.h>

#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

void check_undefined_archetype(const Survey& survey, const Reference& use, Findings& findings) {
  // Other files have a rule of their own.
  if (use.kind != Kind::archetype || is_side_file(use.file->format()) ||
      survey.archetype(use.name) != nullptr)
    return;
  findings.add_undefined(use, fmt::format("no archetype is named '{}'", use.name),
                         survey.closest(use.kind, use.name));
}

}  // namespace

Rule undefined_archetype_rule() {
  return {.name = "undefined-archetype",
          .severity = Severity::error,
          .fires_when =
              "`arch` or `other_arch` names no archetype. It is a warning for `death_animation`, "
              "`harvest_exhaust_replacement` and `on_use_yield`, which are looked up during play.",
          .in_game = "The server does not start.",
          .in_map = "The server takes a blank object for it, without a word.",
          .on_1_75 =
              "In a list it stops the server. Elsewhere the server logs an error and goes on "
              "without it.",
          .fix = "Uses the closest name (a guess).",
          .check_reference = check_undefined_archetype};
}

}  // namespace arcsmith
