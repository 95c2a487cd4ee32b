#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "checks/rules/rules.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

void check_steps_of_quest(const File& file, const Quest& quest, Findings& findings) {
  std::set<int64_t> seen;
  for (const QuestStep& step : quest.steps) {
    const Span span = step.record.block().name;
    if (!seen.insert(step.number).second) {
      findings.add(file, span, fmt::format("the quest has step {} already", step.number))
          .in_game("Only the first is ever used.");
    } else if (step.description.empty() && !quest.is_system) {
      findings.add(file, span, fmt::format("step {} has no description", step.number));
    }
  }
}

void check_broken_quest(const Survey& /*survey*/, const File& file, Findings& findings) {
  if (file.format() != Format::quests) return;
  for (const Definition& each : file.definitions()) {
    const Quest quest = quest_of({&file, each.record});
    const Block& block = quest.record.block();
    if (has_misread_line(file, block.whole())) continue;
    check_steps_of_quest(file, quest, findings);
    if (quest.is_system) continue;
    if (quest.title.empty() || quest.description.empty())
      findings.add(file, block.name,
                   fmt::format("the quest '{}' has no {}", quest.code,
                               quest.title.empty() ? "title" : "description"));
    if (std::ranges::none_of(quest.steps, &QuestStep::finishes_quest))
      findings
          .add(file, block.name, fmt::format("no step of '{}' has 'finishes_quest'", quest.code))
          .in_game("It stays open for ever.");
  }
}

}  // namespace

Rule broken_quest_rule() {
  return {.name = "broken-quest",
          .severity = Severity::warning,
          .fires_when =
              "A quest has a step twice. Or one that players see has no title, no description, a "
              "step without one, or no step that finishes it.",
          .in_game = "The player's journal shows no text there.",
          .check_file = check_broken_quest};
}

}  // namespace arcsmith
