#include "game/quests/step_uses.hpp"

#include <string>

namespace arcsmith {

bool StepUse::is_about(const Quest& quest, int64_t step) const {
  if (!steps || steps->last >= 0) return steps && steps->holds(step);
  return quest.step(step) != nullptr && quest.step(step)->finishes_quest;
}

std::vector<StepUse> step_uses_of(const Snapshot& tree, const Quest& quest) {
  const References steps = step_references(tree, quest.code);
  const std::vector<Use> uses = find_uses(tree, {Kind::quest, std::string(quest.code)});
  std::vector<StepUse> found;
  for (const Use& use : uses) {
    const Reference& code = use.reference;
    const size_t before = found.size();
    // A step's `quest` points at the code written before it, which pairs the two references.
    for (const Reference& step : steps) {
      if (step.quest.data() == code.name.data())
        found.push_back({use, step.match == Reference::Match::name, steps_of(step)});
    }
    if (found.size() > before || code.key == "parent") continue;
    const bool asks_for_end = code.key == "questdone" || code.key == "QuestWasCompleted";
    found.push_back({use, code.key == "QuestStart" || code.key == "QuestSetState",
                     asks_for_end ? read_steps("finished") : std::nullopt});
  }
  return found;
}

}  // namespace arcsmith
