#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {
namespace {

// Those that can be written as one word.
std::vector<std::string_view> keywords_in(std::string_view table) {
  std::vector<std::string_view> words;
  for (const WordTable::Word& each : schema().table(table).words) {
    if (each.word.find(' ') == std::string_view::npos) words.push_back(each.word);
  }
  return words;
}

void check_movement_word(const File& file, std::string_view word, std::string_view value,
                         Findings& findings) {
  const std::string_view bare = word.substr(word.starts_with('-') ? 1 : 0);
  const bool removes_all = equal_ignoring_case(word, "-all");
  if (movement_word_bits(bare) && !removes_all) return;
  const LineReader reader(file.bytes());
  Finding& finding =
      findings.add(file, reader.span_of(word),
                   fmt::format("'{}' is no way to move, so the server drops the word", word));
  if (equal_ignoring_case(word, "none")) {
    finding.as(Severity::warning);
    if (word == value) finding.safe_fix("Write 0", {{reader.span_of(word), "0"}});
  } else if (removes_all && word.data() == value.data() && file.format() == Format::map) {
    finding.as(Severity::hint).in_game("Nothing changes, as a mask starts empty.");
    if (word == value) finding.safe_fix("Write 0", {{reader.span_of(word), "0"}});
  } else if (!removes_all) {
    std::vector<std::string_view> words = keywords_in("movement");
    words.emplace_back("flying");
    if (bare == word) words.emplace_back("all");
    finding.suggest(reader.span_of(bare), closest_word(bare, words));
  }
}

void check_keywords_of(const File& file, const Setting& setting, Findings& findings) {
  if (setting.field == nullptr || setting.field->table == nullptr || setting.misread ||
      setting.value.empty())
    return;
  if (setting.field->kind == ValueKind::movement && !is_digit(setting.value.front())) {
    for (const std::string_view word : words_of(setting.value, " "))
      check_movement_word(file, word, setting.value, findings);
  } else if (setting.is("map_layer") && !read_number(*setting.field, setting.value)) {
    findings
        .add(file, setting.value_span,
             fmt::format("'{}' is no map layer, so the server ignores the line", setting.value))
        .suggest(setting.value_span, setting.value == "0"
                                         ? "floor"
                                         : closest_word(setting.value, keywords_in("map_layer")));
  }
}

void check_bad_keyword(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  for (const Setting& setting : object.settings())
    check_keywords_of(object.file(), setting, findings);
}

void check_magic_map_colours(const Survey& /*survey*/, const File& file, Findings& findings) {
  static const std::vector<std::string_view> colours = keywords_in("magicmap");
  for (const FaceBlock& block : file.parsed().faces) {
    const Line* line = file.last_line(block.lines, "magicmap");
    if (line == nullptr || std::ranges::count(colours, file.text(line->value)) > 0) continue;
    const std::string_view colour = file.text(line->value);
    findings
        .add(file, line->value,
             fmt::format("'{}' is no magic map colour, so the server uses black", colour))
        .suggest(line->value, closest_word(trim(colour), colours));
  }
}

}  // namespace

Rule bad_keyword_rule() {
  return {.name = "bad-keyword",
          .severity = Severity::error,
          .fires_when =
              "A word in a `move_` mask, a `map_layer` or a `magicmap` colour is not one that the "
              "server knows. The movement word `none` is a warning. In a map, a leading `-all` is "
              "a hint.",
          .in_game = "The word is dropped; the colour is black.",
          .fix = "Uses the closest word (a guess). Writes 0 for `none` and a lone `-all` (safe).",
          .check_file = check_magic_map_colours,
          .check_object = check_bad_keyword};
}

}  // namespace arcsmith
