#include <fmt/core.h>

#include "archetype_mentions.hpp"
#include "rules.hpp"

namespace arcsmith {
namespace {

void check_dangling_archetype(const Survey& survey, Findings& findings) {
  for (const File* file : survey.text_files()) {
    for (const auto& [key, span, heading, made] : archetype_mentions(*file)) {
      const std::string_view name = file->text(span);
      if (survey.tree().find(Kind::archetype, name)) continue;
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
              "of a recipe in `formulae`, names no archetype.",
          .in_game =
              "The creature is left out of its race, so it is never summoned. The recipe cannot be "
              "made, or does not give what it says.",
          .fix = "Uses the closest name (a guess).",
          .check = check_dangling_archetype};
}

}  // namespace arcsmith
