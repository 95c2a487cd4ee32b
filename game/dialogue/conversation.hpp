#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "game/dialogue/dialogue.hpp"
#include "game/quests/progress.hpp"

namespace arcsmith {

// All that a dialog can ask about a player, or change.
struct PlayerState {
  using Tokens = std::map<std::string, std::string, std::less<>>;  // One that is not set reads "0".

  QuestProgress quests;
  std::map<std::string, int64_t, std::less<>> items;  // By archetype or name, and "money".
  int64_t level = 1;
  Tokens tokens;
  Tokens npc_tokens;
  std::set<std::string, std::less<>> knowledge;
  bool has_waited = false;  // Long enough for any condition on a time that was noted.

  bool operator==(const PlayerState&) const = default;
};

// A rule, and where it is written.
struct PlacedRule {
  const File* file = nullptr;
  size_t number = 0;  // In its dialogue, from 1.
  bool is_json = false;
  DialogueRule rule;
};

struct Exchange {
  struct PassedOver {
    PlacedRule placed;
    DialogueCall condition;  // The first that does not hold.
  };

  std::optional<PlacedRule> answering;
  std::vector<std::string> answers;     // As they are heard. One of them is picked.
  std::vector<PassedOver> passed_over;  // The words fit these rules too, and they come first.
  std::vector<std::string> notes;       // Sentences on faults, and on what cannot be told.
};

// The effects of the answer change `player`.
Exchange say_to(const Snapshot& tree, const Speaker& speaker, std::string_view said,
                PlayerState& player);

// Every condition that the speaker may test, in included files too, and each quest that it sets.
std::vector<DialogueCall> questions_of(const Snapshot& tree, const Speaker& speaker);

}  // namespace arcsmith
