#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// How far one player has come, by the codes of the quests.
struct QuestProgress {
  std::map<std::string, int64_t, std::less<>> steps;
  std::set<std::string, std::less<>> finished;  // At any time, even if it is being done again.

  // 0 if it is not started.
  int64_t step_of(std::string_view code) const;
  bool operator==(const QuestProgress&) const = default;
};

// A step that finishes a quest which can be redone leaves it not started. Every quest whose
// "setwhen" then holds moves up too.
void reach_step(const Snapshot& tree, QuestProgress& progress, std::string_view code, int64_t step);

}  // namespace arcsmith
