#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"

// What a creature or a magic ear answers: the "@match" blocks of its msg, or a JSON dialog.
namespace arcsmith {

// A condition or an effect: ["quest", "town/Rats", "10"].
struct DialogueCall {
  std::vector<std::string> words;  // The verb, and then its arguments.
  bool has_bare_word = false;      // Such as a number without quotes.

  // Both are empty if it has none.
  std::string_view verb() const { return word(0); }
  std::string_view word(size_t index) const {
    return index < words.size() ? std::string_view(words[index]) : "";
  }
};

// What the player is offered to say next.
struct DialogueReply {
  std::string word;
  std::string text;
  std::string kind;  // "1" for a reply, "2" for a question, or empty.
};

struct DialogueRule {
  Span span;
  std::vector<std::string> matches;  // A plain rule has one, which is a pattern.
  std::vector<std::string> answers;  // One is picked. A plain rule has one.
  std::vector<DialogueCall> conditions;
  std::vector<DialogueCall> effects;
  std::vector<DialogueReply> replies;
  std::optional<std::string> include;  // The file whose rules stand here instead.
};

struct Dialogue {
  const File* file = nullptr;
  Span span;
  bool is_json = false;
  std::vector<DialogueRule> rules;     // In the order that they are tried.
  std::optional<SyntaxProblem> fault;  // With one, the game reads none of the rules.

  bool is_message() const { return file->format() != Format::dialog; }
};

// `span` is the text of a msg, or all of a dialog's file.
Dialogue read_dialogue(const File& file, Span span);
Dialogue read_dialogue(const File& file);
// The path in the maps folder of what a rule includes.
std::string included_path(const Dialogue& dialogue, const DialogueRule& rule);

struct Speaker {
  std::string name;  // As players see it. Empty for a dialog's file.
  std::string face;
  std::vector<Dialogue> dialogues;  // In the order that they are tried: JSON, and then plain.

  bool has_rules() const;
};

Speaker speaker_of(const Snapshot& tree, Record object);
// `name` is an archetype, the address of an object on a map, or the path of a dialog's file.
Result<Speaker> find_speaker(const Snapshot& tree, std::string_view name);

// Whether one of a plain pattern's alternatives is found anywhere in `said`. Case counts only among
// several letters in brackets. Any bytes are a pattern; an alternative that is malformed finds
// nothing. The time is at most the product of the two lengths, each cut to that of a msg.
bool pattern_finds(std::string_view pattern, std::string_view said);

// A sentence on where the pattern is malformed, or where the server's own matcher strays from what
// it says. Empty for most.
std::string_view doubt_about_pattern(std::string_view pattern);

}  // namespace arcsmith
