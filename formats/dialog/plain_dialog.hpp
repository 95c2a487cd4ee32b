#pragma once

#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

// From one "@match" line of a message to the next.
struct PlainAnswer {
  Span whole;
  Line match;  // Its value is the pattern.
  // A line that starts with '@' has that word as its key. A line of the answer itself has no key.
  std::vector<Line> lines;
};

struct PlainDialog {
  std::vector<Line> before;  // The lines before the first "@match", which nobody hears.
  std::vector<PlainAnswer> answers;
};

enum class PlainLine : uint8_t { text, reply, question, identify };

// `text` is a line that comes after "@match".
PlainLine kind_of_plain_line(std::string_view text);

// `msg` is the text of an object's message. Empty lines are left out, as the server drops them.
PlainDialog read_plain_dialog(std::string_view bytes, Span msg);

}  // namespace arcsmith
