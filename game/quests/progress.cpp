#include "game/quests/progress.hpp"

#include <algorithm>
#include <vector>

#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

void put_at_step(QuestProgress& progress, const Quest& quest, int64_t number) {
  const QuestStep* step = quest.step(number);
  const bool finishes = step != nullptr && step->finishes_quest;
  if (finishes) progress.finished.emplace(quest.code);
  progress.steps[std::string(quest.code)] = finishes && quest.restart != 0 ? 0 : number;
}

int64_t step_reached_by_itself(const QuestProgress& progress, const Quest& quest) {
  const auto holds = [&](const QuestCondition& each) {
    return each.steps.last < 0 ? progress.finished.contains(each.quest)
                               : each.steps.holds(progress.step_of(each.quest));
  };
  int64_t highest = 0;
  for (const QuestStep& step : quest.steps) {
    if (!step.set_when.empty() && std::ranges::all_of(step.set_when, holds))
      highest = std::max(highest, step.number);
  }
  return highest;
}

}  // namespace

int64_t QuestProgress::step_of(std::string_view code) const {
  const auto found = steps.find(code);
  return found == steps.end() ? 0 : found->second;
}

void reach_step(const Snapshot& tree, QuestProgress& progress, std::string_view code,
                int64_t step) {
  // Quests that can be redone may set each other off for ever.
  constexpr int kMostRounds = 100;
  const std::vector<Quest> quests = quests_of(tree);
  const auto own = std::ranges::find(quests, code, &Quest::code);
  put_at_step(progress, own == quests.end() ? Quest{.code = code} : *own, step);
  QuestProgress before;
  for (int round = 0; round < kMostRounds && progress != before; ++round) {
    before = progress;
    for (const Quest& quest : quests) {
      const int64_t reached = step_reached_by_itself(progress, quest);
      if (reached > progress.step_of(quest.code)) put_at_step(progress, quest, reached);
    }
  }
}

}  // namespace arcsmith
