#include <fmt/core.h>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/arc/arc_line.hpp"

namespace arcsmith {
namespace {

bool reads_as_field(std::string_view text) {
  const ArcLine line = split_arc_line(text);
  if (line.is == ArcLine::Is::pair) return line.field != nullptr && !line.indented;
  // "Name your price" is a sentence; fields are written in lower case, bar the attributes.
  const bool is_plain = line.key.size() <= 3 || line.key == to_lower(line.key);
  return is_plain && (line.is == ArcLine::Is::field || line.is == ArcLine::Is::nothing);
}

// The text has swallowed the rest of its object, so its own last line is the last that is no field.
void offer_closing_of_text(Finding& finding, const Line& block) {
  const File& file = finding.file();
  const std::string closer(closing_word_of(file.text(block.key)));
  uint32_t end = block.value.begin;
  LineReader reader(file.text(block.value));
  while (const auto line = reader.next()) {
    const Span whole{block.value.begin + line->whole.begin, block.value.begin + line->whole.end};
    if (closest_word(trim(line->text), {closer})) {
      const Span text{whole.begin, whole.begin + static_cast<uint32_t>(line->text.size())};
      finding.unsafe_fix(fmt::format("Correct the '{}'", closer), {{text, closer}});
      return;
    }
    if (!reads_as_field(line->text)) end = whole.end;
  }
  finding.unsafe_fix(fmt::format("Insert '{}'", closer),
                     {insert_lines(file.bytes(), end, closer + "\n")});
}

void complete_unclosed_text(Finding& finding) {
  for (const Object& object : finding.file().parsed().objects) {
    for (const Line& line : object.lines) {
      if (line.whole.begin == finding.span().begin) offer_closing_of_text(finding, line);
    }
  }
}

}  // namespace

Rule unclosed_text_rule() {
  return {.name = "unclosed-text",
          .severity = Severity::error,
          .fires_when =
              "A `msg` has no `endmsg`, or a `lore` no `endlore`, before the file ends, or before "
              "an `end` and the next such text.",
          .in_game = "The archetype vanishes without a word, or takes the next one into its text.",
          .in_map = "The object takes those after it into its text, or is lost with them.",
          .fix = "Corrects a misspelt closing word, or inserts one after the text (a guess).",
          .complete = complete_unclosed_text};
}

}  // namespace arcsmith
