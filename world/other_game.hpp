#pragma once

#include <optional>
#include <string>

#include "workspace/snapshot.hpp"

// Content that today's Crossfire server is not meant to read.
namespace arcsmith {

// Atrinik and Daimonin share the syntax, but their keys mean other things, so no fix holds there.
std::optional<Diagnostic> sign_of_other_game(const Snapshot& tree);
// The message of that diagnostic, which names the game and the evidence.
std::optional<std::string> other_game(const Snapshot& tree);

// The joined "archetypes" of an installed game, which only servers up to 1.75 read. Null if no
// layer has one.
FilePtr joined_archetypes_of_1_75(const Snapshot& tree);

}  // namespace arcsmith
