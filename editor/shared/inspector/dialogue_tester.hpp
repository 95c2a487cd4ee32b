#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "editor/context/ui.hpp"
#include "game/dialogue/conversation.hpp"

namespace arcsmith {

// Takes what a player says, and shows what is answered. It keeps only the words and the player's
// start, and plays the talk again after each edit.
class DialogueTester {
 public:
  // From the cursor to the right edge.
  void draw(Ui& ui, const Speaker& speaker);
  // For an object's form. It draws nothing for one without a dialog. It returns the line of the
  // rule that answers while the author types here, or else 0.
  int draw_in_form(Ui& ui, Record object);

  // Says the first of the words that the rule hears.
  void try_rule(const DialogueRule& rule);
  // The rule that gives the last answer. Null if none does.
  const PlacedRule* answering(const Ui& ui, const Speaker& speaker);

 private:
  struct Talk {
    std::vector<std::string> said;
    std::vector<Exchange> exchanges;
    std::vector<DialogueCall> questions;
  };

  const Talk& talk(const Ui& ui, const Speaker& speaker);
  void draw_input();
  void draw_patterns(const Speaker& speaker, const PlacedRule* answering);
  void draw_exchanges(const Snapshot& tree, const Talk& talk);

  PlayerState start_;
  std::vector<std::string> said_;
  std::string typed_;
  std::string speaker_name_;  // Of the last form.
  bool is_typing_ = false;
  Derived<Speaker, Record> speaker_;
  // With the file and the start of the speaker's first dialogue.
  Derived<Talk, std::tuple<const File*, uint32_t, PlayerState, std::vector<std::string>>> talk_;
};

// A control for each thing that the conditions ask about. In player_settings.cpp.
void draw_player_settings(const Snapshot& tree, const std::vector<DialogueCall>& questions,
                          PlayerState& player);

}  // namespace arcsmith
