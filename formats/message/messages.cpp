#include "formats/message/messages.hpp"

#include <fmt/core.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {

Parsed parse_book_texts(std::string_view bytes) {
  Parsed out;
  LineReader reader(bytes);
  Span open;
  bool in_text = false;
  while (const auto line = reader.next_significant()) {
    if (is_overfull(out)) break;
    const std::string_view text = trim_right(line->text);
    const auto is_key = [&](std::string_view key) { return text.starts_with(key); };
    if (in_text) {
      in_text = !is_key("ENDMSG");
      if (!in_text) open = {};
    } else if (open.empty() && is_key("MSG")) {
      open = line->whole;
    } else if (!open.empty() && text == "TEXT") {
      in_text = true;
    } else if (open.empty() ||
               !(is_key("CHANCE ") || is_key("TITLE ") || is_key("QUEST ") || is_key("FACE "))) {
      out.report("stray-line", line->whole,
                 fmt::format("the line stands {}; the server ignores it",
                             open.empty() ? "outside any 'MSG'" : "before 'TEXT'"));
    }
  }
  if (!open.empty()) {
    out.report("unclosed-block", open,
               fmt::format("the message has no '{}', which stops the server",
                           in_text ? "ENDMSG" : "TEXT"));
  }
  return out;
}

// The server writes these into a table of fixed size, without looking.
Parsed parse_attack_messages(std::string_view bytes) {
  constexpr int64_t kTypes = 21;
  constexpr int kLinesOfType = 20 * 3;
  Parsed out;
  LineReader reader(bytes);
  int lines = 0;
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    if (text.starts_with("TYPE:")) {
      const std::optional<int64_t> type = parse_integer(first_word(text.substr(5)));
      lines = 0;
      if (type && *type >= 0 && *type < kTypes) continue;
      out.report(
          "bad-value", line->whole,
          fmt::format("'TYPE:' takes 0 to {}; anything else can crash the server", kTypes - 1));
    } else if (++lines == kLinesOfType + 1) {
      out.report("stray-line", line->whole,
                 "a type has at most 20 messages of three lines; more can crash the server");
    }
  }
  return out;
}

}  // namespace arcsmith
