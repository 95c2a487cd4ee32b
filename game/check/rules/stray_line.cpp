#include <fmt/core.h>

#include "closest.hpp"
#include "conversions.hpp"
#include "rules.hpp"
#include "text.hpp"
#include "trs.hpp"

namespace arcsmith {
namespace {

std::vector<std::string_view> keywords_of(Format format) {
  if (format == Format::faces) {
    return {"animation", "end", "face", "is_floor", "magicmap", "smoothface", "visibility"};
  }
  if (format == Format::artifacts) return {"Allowed", "Object", "chance", "difficulty"};
  if (format != Format::treasures) return {"More", "Object"};
  std::vector<std::string_view> words{"end", "more", "no", "treasure", "treasureone", "yes"};
  for (const EntryKey& known : kEntryKeys) words.push_back(known.key);
  return words;
}

void complete_stray_line(Finding& finding) {
  const File& file = finding.file();
  const TextLine line = line_at(file.bytes(), finding.span().begin);
  const std::string_view word = first_word(line.text);
  if (word.empty()) {
    finding.safe_fix("Delete the blank line", {{line.whole, ""}});
    return;
  }
  const Span span = LineReader(file.bytes()).span_of(word);
  if (word.starts_with('#')) {
    finding.safe_fix("Unindent the comment", {{{line.whole.begin, span.begin}, ""}});
  } else if (const auto guess = closest_word(word, keywords_of(file.format())); guess != word) {
    finding.suggest(span, guess);
  }
}

// The parser takes the colours of 2005 as lines of their block, so that they can be converted.
void check_colours_of_2005(const Survey& survey, Findings& findings) {
  for (const File* file : survey.text_files()) {
    for (const FaceBlock& block : file->parsed().faces) {
      for (const Line& line : block.lines) {
        if (!file->text(line.key).starts_with("color_")) continue;
        findings
            .add(*file, line.key,
                 fmt::format("'{}' is a key of 2005; the server ignores the line",
                             file->text(line.key)))
            .unsafe_fix("Convert the old colours", convert_block_colours(*file, block));
      }
    }
  }
}

}  // namespace

Rule stray_line_rule() {
  return {.name = "stray-line",
          .severity = Severity::error,
          .fires_when =
              "A line means nothing where it stands: a field or `end` outside an object, `More` "
              "before any object, an unknown word in a list or a `.face` file, or a blank line or "
              "an indented comment inside a list.",
          .in_game =
              "The line is lost or joins the next object. A blank line in a list is read as an "
              "`arch` line. A leading `More` stops the server.",
          .fix =
              "Deletes the blank line or unindents the comment (safe). Otherwise uses the closest "
              "keyword (a guess).",
          .check = check_colours_of_2005,
          .complete = complete_stray_line};
}

}  // namespace arcsmith
