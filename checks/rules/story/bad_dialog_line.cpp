#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/dialog/plain_dialog.hpp"
#include "world/objects/object_roles.hpp"

namespace arcsmith {
namespace {

void check_dialog_keyword(const File& file, const Line& line, bool is_in_answer,
                          Findings& findings) {
  static const std::vector<std::string_view> keywords = {"@match", "@reply", "@question",
                                                         "@identify"};
  const std::string_view text = trim_right(file.text(line.whole));
  const std::string_view word = first_word(text);
  if (word.empty()) return;
  const Span span = file.span_of(word);
  const std::optional<std::string> meant = closest_word(word, keywords);
  // Without its '@' it may be prose, unless what follows is one word or has alternatives.
  if (!word.starts_with('@') && !(word == "match" && (words_of(text).size() == 2 ||
                                                      text.find('|') != std::string_view::npos)))
    return;
  if (meant != word) {
    findings.add(file, span, fmt::format("'{}' is no keyword of a dialog", word))
        .suggest(span, meant);
  } else if (span.begin != line.whole.begin) {
    findings.add(file, span, fmt::format("'{}' is indented", word))
        .unsafe_fix("Unindent it", {{{line.whole.begin, span.begin}, ""}});
  } else if (word != "@identify" && (line.key != span || line.value.empty())) {
    findings.add(file, span, fmt::format("a space and a word must follow '{}'", word));
  } else if (!is_in_answer) {
    findings.add(file, span, fmt::format("'{}' comes before the first '@match'", word))
        .in_game("The line is ignored.");
  }
}

void check_pattern_of_answer(const File& file, const PlainAnswer& answer, bool is_last,
                             Findings& findings) {
  const std::string_view pattern = file.text(answer.match.value);
  const auto report = [&](std::string message, std::string_view effect) {
    findings.add(file, answer.match.value, std::move(message)).in_game(effect);
  };
  const std::vector<std::string_view> choices = words_of(pattern, "|");
  const auto is_unclosed = [](std::string_view each) {
    return std::ranges::count(each, '[') > std::ranges::count(each, ']');
  };
  const auto has_blank_end = [](std::string_view each) { return each != trim(each); };
  if (answer.lines.empty() && !is_last) {
    report("another '@match' follows with no answer between; alternatives are joined by '|'",
           "There is no text to say, which may crash the server.");
  } else if (pattern.starts_with('*')) {
    if (words_of(pattern).size() > 1)
      report("the rest of the line after '*' is ignored", "It is never said.");
  } else if (std::ranges::any_of(choices, is_unclosed)) {
    report("a '[' is not closed before the next '|'",
           "That alternative never fits, and may crash the server.");
  } else if (pattern.find('(') < pattern.find('|') && pattern.find('|') != std::string_view::npos) {
    report("the server's patterns have no groups in brackets",
           "A player would have to type the bracket.");
  } else if (std::ranges::any_of(choices, has_blank_end)) {
    report("a blank beside an alternative is a part of it", "The word alone does not fit.");
  } else if (std::ranges::count(choices, "*") > 0) {
    report("'*' fits everything only at the start of the pattern",
           "A player would have to type a star.");
  }
}

void check_bad_dialog_line(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  const Setting* msg = object.find("msg");
  if (msg == nullptr || is_json_dialog(msg->value)) return;
  const File& file = object.file();
  const bool speaks = can_speak(object);
  if (!speaks && !msg->value.starts_with("@match") &&
      msg->value.find("\n@match") == std::string_view::npos)
    return;
  const PlainDialog dialog = read_plain_dialog(file.bytes(), msg->value_span);
  const size_t before = findings.size();
  for (const Line& line : dialog.before) check_dialog_keyword(file, line, false, findings);
  // Without any answer it is a description.
  if (speaks && findings.size() == before && !dialog.before.empty() && !dialog.answers.empty())
    findings
        .add(file, first_line_of(file, dialog.before.front().whole),
             "no '@match' comes before this text")
        .in_game("It is never said.");
  for (const PlainAnswer& answer : dialog.answers) {
    check_pattern_of_answer(file, answer, &answer == &dialog.answers.back(), findings);
    for (const Line& line : answer.lines) check_dialog_keyword(file, line, true, findings);
  }
}

}  // namespace

Rule bad_dialog_line_rule() {
  return {.name = "bad-dialog-line",
          .severity = Severity::warning,
          .fires_when =
              "In the `msg` of one who speaks, a keyword is misspelt, indented or lacks its `@`, a "
              "pattern is not what the server can read or has no answer, or text comes before the "
              "first `@match`.",
          .in_game =
              "The line is taken for a part of the answer before it, and its own answer is never "
              "given.",
          .fix = "Uses the closest keyword, or unindents it (a guess).",
          .check_object = check_bad_dialog_line};
}

}  // namespace arcsmith
