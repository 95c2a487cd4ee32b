#include <fmt/core.h>

#include "checks/core/guesses.hpp"
#include "checks/rules/rules.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {
namespace {

void check_lock_without_key(const Survey& survey, const Reference& use, Findings& findings) {
  // An archetype's code is there to be replaced.
  if (use.labels != matched_by::kKey || use.file->format() != Format::map ||
      !is_dangling(survey.tree(), use))
    return;
  const std::optional<std::string> meant = label_meant_by(survey, use);
  findings.add(*use.file, use.span, fmt::format("no key has the code '{}'", use.name))
      .as(meant ? Severity::warning : Severity::hint)
      .suggest(use.span, meant);
}

}  // namespace

Rule lock_without_key_rule() {
  return {.name = "lock-without-key",
          .severity = Severity::warning,
          .fires_when =
              "The `slaying` of a door or a container is that of no special key in any map, "
              "archetype, treasure list or script. As many doors are meant to stay shut, it is a "
              "hint unless a key has nearly that code.",
          .in_game = "It cannot be opened.",
          .fix = "Uses that code (a guess).",
          .check_loose = check_lock_without_key};
}

}  // namespace arcsmith
