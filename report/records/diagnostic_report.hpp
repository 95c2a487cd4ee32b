#pragma once

#include <string>

#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// "monster/orc.arc:12", or the path alone for line 0.
std::string place_text(const Snapshot& tree, const Origin& origin, int line);
std::string place_text(const Snapshot& tree, const File& file, Span span);

// "monster/orc.arc:12: error: ... [rule]", without a line break.
std::string diagnostic_text(const Snapshot& tree, const Diagnostic& diagnostic, const Style& style);
// The message as a sentence, and what the game does.
std::string problem_in_words(const Diagnostic& problem);
Json diagnostic_json(const Snapshot& tree, const Diagnostic& diagnostic);

}  // namespace arcsmith
