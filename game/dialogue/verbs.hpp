#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// The conditions and effects that the game's own scripts give a JSON dialog.
namespace arcsmith {

struct DialogueVerb {
  enum class Takes : uint8_t { quest, steps, step, item, archetype, number, text };
  struct Argument {
    Takes takes = Takes::text;
    std::string_view hint;
    std::string_view first_value;  // For a new call. Empty if it may be left out.
  };

  std::string_view verb;
  bool is_effect = false;
  std::string_view title;
  std::vector<Argument> arguments;
  bool takes_more = false;  // Any number like the last.
};

const std::vector<DialogueVerb>& dialogue_verbs();
// Null for a verb that the game does not come with.
const DialogueVerb* find_dialogue_verb(std::string_view verb, bool is_effect);

}  // namespace arcsmith
