#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/quests/step_uses.hpp"
#include "report/words/style.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// Its title in quotes, or else its code.
std::string quest_in_words(const Snapshot& tree, std::string_view code);
// "not started", "at step 10 or later", "finished".
std::string steps_in_words(StepRange steps);
// Empty if nothing but a dialog, a hook or a script leads to the step.
std::string set_when_in_words(const Snapshot& tree, const QuestStep& step);

// The uses that one dialog, object or script makes of a step in one way.
struct StepUser {
  bool sets = false;
  std::string how;    // "Dialog", "Hook", "Script" ...
  std::string who;    // "/town/osric.msg", "Osric in /town/inn at 4,1"
  std::string steps;  // Those that it tests, in words.
  Origin file;
  int line = 0;  // Of the first.
};

// Step 0, each step of the quest, and then `nullopt` for uses that name none of them.
std::vector<std::optional<int64_t>> steps_to_report(const Quest& quest);
// Users that set the step come first. Without a `step`, the users that name no step of the quest.
std::vector<StepUser> users_of_step(const Quest& quest, const std::vector<StepUse>& uses,
                                    std::optional<int64_t> step);

std::string quest_steps_text(const Snapshot& tree, const Quest& quest, const Style& style);
// A row for each user of each step.
Table step_users_table(const Snapshot& tree, const Quest& quest);
Json quest_steps_json(const Snapshot& tree, const Quest& quest);

}  // namespace arcsmith
