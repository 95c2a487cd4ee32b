#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "checks/rules/rules.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

void check_undefined_step(const Survey& survey, const Reference& use, Findings& findings) {
  const Record record =
      use.kind == Kind::step ? survey.tree().find(Kind::quest, use.quest) : Record();
  // The parser reports a `setwhen` that it cannot read.
  if (!record || has_misread_line(*use.file, line_at(use.file->bytes(), use.span.begin).whole))
    return;
  const bool is_set = use.match == Reference::Match::name;
  const std::optional<StepRange> steps = steps_of(use);
  if (!steps || (is_set && !parse_integer(use.name))) {
    findings
        .add(*use.file, use.span,
             fmt::format("'{}' is no {}", use.name,
                         is_set ? "number of a step" : "step or range of steps"))
        .in_game("The script fails.");
    return;
  }
  const Quest quest = quest_of(record);
  const auto is_meant = [&](const QuestStep& step) { return steps->holds(step.number); };
  if (steps->first <= 0 || std::ranges::any_of(quest.steps, is_meant)) return;
  Finding& finding = findings.add(
      *use.file, use.span,
      fmt::format(
          "the quest '{}' has no step {}{}", use.quest, use.name,
          use.match == Reference::Match::at_least && parse_integer(use.name) ? " or later" : ""));
  if (!is_set) finding.in_game("The condition never holds.");
}

}  // namespace

Rule undefined_step_rule() {
  return {.name = "undefined-step",
          .severity = Severity::warning,
          .fires_when =
              "A quest is set to a step that it does not have, or is tested for steps of which it "
              "has none.",
          .in_game = "The server logs an error, and the player's journal shows no text.",
          .check_reference = check_undefined_step};
}

}  // namespace arcsmith
