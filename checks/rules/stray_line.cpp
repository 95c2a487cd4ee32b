#include <fmt/core.h>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "edits/migrate/conversions.hpp"
#include "formats/trs/trs.hpp"

namespace arcsmith {
namespace {

std::vector<std::string_view> keywords_of(const File& file) {
  const Format format = file.format();
  if (format == Format::faces) {
    return {"animation", "end", "face", "is_floor", "magicmap", "smoothface", "visibility"};
  }
  if (format == Format::artifacts) return {"Allowed", "Object", "chance", "difficulty"};
  if (is_side_file(format)) return file.syntax().keywords;
  if (format != Format::treasures) return {"More", "Object"};
  std::vector<std::string_view> words{"end", "more", "no", "treasure", "treasureone", "yes"};
  for (const EntryKey& known : kEntryKeys) words.push_back(known.key);
  return words;
}

void complete_stray_line(Finding& finding) {
  const File& file = finding.file();
  const TextLine line = line_at(file.bytes(), finding.span().begin);
  const std::string_view word = first_word(line.text);
  if (is_side_file(file.format())) finding.in_game("The server ignores the line, or stops at it.");
  if (word.empty()) {
    finding.safe_fix("Delete the blank line", {{line.whole, ""}});
    return;
  }
  const Span span = file.span_of(word);
  if (word.starts_with('#')) {
    finding.safe_fix("Unindent the comment", {{{line.whole.begin, span.begin}, ""}});
  } else if (const auto guess = closest_word(word, keywords_of(file)); guess != word) {
    finding.suggest(span, guess);
  }
}

// The parser takes the colours of 2005 as lines of their block, so that they can be converted.
void check_colours_of_2005(const File& file, Findings& findings) {
  for (const FaceBlock& block : file.parsed().faces) {
    for (const Line& line : block.lines) {
      if (!file.text(line.key).starts_with("color_")) continue;
      findings
          .add(file, line.key,
               fmt::format("'{}' is a key of 2005; the server ignores the line",
                           file.text(line.key)))
          .unsafe_fix("Convert the old colours", convert_block_colours(file, block));
    }
  }
}

// Likewise "anim", which is right only in the joined file of an installed game.
void check_short_animation_word(const File& file, Findings& findings) {
  if (file.format() != Format::faces || file.path() == "animations") return;
  for (const Animation& animation : file.parsed().animations) {
    if (!file.text(animation.whole).starts_with("anim ")) continue;
    const Span word{animation.whole.begin, animation.whole.begin + 4};
    findings.add(file, word, "here the word is 'animation'; the server ignores the whole block")
        .in_game("The animation is not defined, so the server does not start if it is used.")
        .safe_fix("Write 'animation'", {{word, "animation"}});
  }
}

void check_keys_after_1_75(const Survey& survey, const ListEntry& entry, Findings& findings) {
  if (!survey.is_for_1_75()) return;
  for (const Line& line : entry.lines) {
    const std::string_view key = entry.file().text(line.key);
    if (key == "artifact" || key == "nrof_rolls" || key.starts_with("list_magic_"))
      findings.add(entry.file(), line.key,
                   fmt::format("the server of 1.75 does not know '{}'", key));
  }
}

void check_lines_of_other_servers(const Survey& survey, const File& file, Findings& findings) {
  if (!survey.is_for_1_75()) check_colours_of_2005(file, findings);
  check_short_animation_word(file, findings);
}

}  // namespace

Rule stray_line_rule() {
  return {.name = "stray-line",
          .severity = Severity::error,
          .fires_when =
              "A line means nothing where it stands: a field or `end` outside an object, `More` "
              "before any object, an unknown word in a list, a `.face` file, `formulae` or "
              "`messages`, a blank line or "
              "an indented comment inside a list, or a line of an artifact before its `Allowed`.",
          .in_game =
              "The line is lost or joins the next object. A blank line in a list is read as an "
              "`arch` line. A leading `More` stops the server.",
          .in_map = "The line is lost or joins the next object.",
          .fix =
              "Deletes the blank line, unindents the comment or writes `animation` for `anim` "
              "(safe). Otherwise uses the closest "
              "keyword (a guess).",
          .check_file = check_lines_of_other_servers,
          .check_entry = check_keys_after_1_75,
          .complete = complete_stray_line};
}

}  // namespace arcsmith
