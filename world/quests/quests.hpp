#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/quest/quests.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// The quest must be at one of these steps.
struct QuestCondition {
  std::string_view quest;
  StepRange steps;
};

// The texts point into the file, but for those that the server puts together. One that is not set
// is empty.
struct QuestStep {
  Record record;
  int64_t number = 0;
  std::string description;
  bool finishes_quest = false;
  std::vector<QuestCondition> set_when;  // If all hold, the quest moves up to this step.
};

struct Quest {
  Record record;
  std::string_view code;
  std::string_view title;
  std::string description;
  std::string comment;
  std::string_view face;
  std::string_view parent;
  int64_t restart = 0;
  bool is_system = false;
  std::vector<QuestStep> steps;  // In file order.

  // Null if it has none of that number.
  const QuestStep* step(int64_t number) const;
};

// `record` is one of Kind::quest.
Quest quest_of(Record record);
// The last definition of each code, sorted by code.
std::vector<Quest> quests_of(const Snapshot& tree);

// Every place that sets or tests steps of the quest, in load order. `steps_of` tells which, and
// one that sets a step has Match::name.
References step_references(const Snapshot& tree, std::string_view code);

}  // namespace arcsmith
