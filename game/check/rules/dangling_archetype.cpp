#include <fmt/core.h>

#include "archetype_mentions.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_member_of_race(const File& file, Span name, const Subject& member, Findings& findings) {
  const Span written = first_line_of(file, name);
  if (written != name) {
    findings.add(file, written, "only the server of 1.75 took '!' and '@' before a name")
        .unsafe_fix("Remove the mark", {{{written.begin, name.begin}, ""}});
  } else if (!member.flag("monster") && !member.misspells("monster") && member.is_head()) {
    findings.add(file, name,
                 fmt::format("the race names '{}', which is no monster", member.name()));
  }
}

void check_dangling_archetype(const Survey& survey, Findings& findings) {
  for (const File* file : survey.text_files()) {
    for (const auto& [key, span, heading, made] : archetype_mentions(*file)) {
      const std::string_view name = file->text(span);
      if (const Subject* found = survey.archetype(name)) {
        if (key.empty() && !survey.is_for_1_75())
          check_member_of_race(*file, span, *found, findings);
        continue;
      }
      findings
          .add(*file, span,
               fmt::format("{} names '{}', which is no archetype",
                           key.empty() ? "the race" : fmt::format("the recipe's '{}'", key), name))
          .suggest(span, survey.closest(Kind::archetype, name));
    }
  }
}

}  // namespace

Rule dangling_archetype_rule() {
  return {.name = "dangling-archetype",
          .severity = Severity::warning,
          .fires_when =
              "A member of a race in `races`, or the `arch`, `tool`, `cauldron` or `failure_arch` "
              "of a recipe in `formulae`, names no archetype; or a member of a race is no monster.",
          .in_game =
              "The creature is left out of its race, so it is never summoned. The recipe cannot be "
              "made, or does not give what it says.",
          .fix = "Uses the closest name (a guess).",
          .check = check_dangling_archetype};
}

}  // namespace arcsmith
