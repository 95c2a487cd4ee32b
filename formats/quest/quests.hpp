#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// Each quest is a block, and each of its steps a child of that.
Parsed parse_quests(std::string_view bytes);
void add_quest_references(std::string_view bytes, const Parsed& parsed, References& found);

// The lines in a "setwhen". The key of each is a quest's code, and its value the steps.
std::vector<Line> conditions_in(std::string_view bytes, const Line& setwhen);

struct StepRange {
  int64_t first = 0;  // Both are -1 for a quest that is finished.
  int64_t last = 0;

  bool holds(int64_t step) const { return step >= first && step <= last; }
  bool operator==(const StepRange&) const = default;
};

// "N", "=N", "A-B", "<=N" or "finished".
std::optional<StepRange> read_steps(std::string_view text);
// The steps that a reference sets or tests.
std::optional<StepRange> steps_of(const Reference& step);

// What follows the quest's code in the arguments of a script.
enum class QuestArguments : uint8_t {
  advances,  // "R>STEP"s.
  ranges,
  until,    // One step.
  connects  // A range and a group.
};

// `here` has the holder, and `arguments` points into the file.
void add_quest_arguments(const Reference& here, std::string_view key, std::string_view arguments,
                         QuestArguments form, References& found);
// A reference to steps of the quest that `quest` names.
Reference step_of(const Reference& quest, std::string_view steps, Reference::Match match);

}  // namespace arcsmith
