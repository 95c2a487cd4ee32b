#pragma once

#include <string>
#include <vector>

#include "game/dialogue/conversation.hpp"
#include "report/words/json.hpp"
#include "report/words/style.hpp"

namespace arcsmith {

// Clauses, such as "the player carries 2 amber" and "gives 2 amber".
std::string condition_in_words(const Snapshot& tree, const DialogueCall& call);
std::string effect_in_words(const Snapshot& tree, const DialogueCall& call);
// "'work' or 'crown'", "anything", "the rules of /town/guard.msg".
std::string match_in_words(const Dialogue& dialogue, const DialogueRule& rule);

struct RuleLine {
  std::string_view
      caption;  // "If", "Says", "Then" or "Offers", or "and" or "or" for a further one.
  std::string text;
  bool is_spoken = false;
  bool is_logic = false;  // A condition or an effect.
};
// All of a rule but what it matches.
std::vector<RuleLine> rule_in_words(const Snapshot& tree, const DialogueRule& rule);
// "Rule 2 of osric.msg fits too, but only if ..."
std::string passed_over_in_words(const Snapshot& tree, const Exchange::PassedOver& passed);

std::string dialogue_text(const Snapshot& tree, const Dialogue& dialogue, const Style& style);
Json dialogue_json(const Snapshot& tree, const Dialogue& dialogue);

std::string exchange_text(const Snapshot& tree, const Exchange& exchange, const Style& style);
// Null if nothing answers.
Json answer_json(const Snapshot& tree, const Exchange& exchange);
Json passed_over_json(const Snapshot& tree, const Exchange& exchange);
Json player_json(const PlayerState& player);

}  // namespace arcsmith
