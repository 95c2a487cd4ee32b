#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a creature or a magic ear answers: the "@match" blocks of its msg.
namespace arcsmith {

struct DialogueBlock {
  std::string pattern;               // What follows "@match ".
  std::string answer;                // With a LF between its lines.
  std::vector<std::string> replies;  // What its "@reply" and "@question" lines offer to say.
  uint32_t offset = 0;               // Of its "@match" line in the msg.
};

// In the order that they are tried. A msg that is JSON, for a script, has none.
std::vector<DialogueBlock> dialogue_of(std::string_view msg);

// Whether one of the pattern's alternatives is found anywhere in `said`. Case counts only among
// several letters in brackets. Any bytes are a pattern; an alternative that is malformed finds
// nothing. The time is at most the product of the two lengths, each cut to that of a msg.
bool pattern_finds(std::string_view pattern, std::string_view said);

// The index of the first block whose pattern is found.
std::optional<size_t> answering_block(const std::vector<DialogueBlock>& blocks,
                                      std::string_view said);

// A sentence on where the pattern is malformed, or where the server's own matcher strays from what
// it says. Empty for most.
std::string_view doubt_about_pattern(std::string_view pattern);

}  // namespace arcsmith
