#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "checks/core/dialogs.hpp"
#include "checks/rules/rules.hpp"
#include "formats/dialog/plain_dialog.hpp"
#include "formats/splices/arc_edit.hpp"

namespace arcsmith {
namespace {

// Each answer is compared with all before it. No dialog has nearly so many.
constexpr size_t kMostAnswersCompared = 300;

bool is_plain_word(std::string_view pattern) {
  return pattern.find_first_of("^$.[\\*+?") == std::string_view::npos;
}

// The earlier pattern that fits whatever the alternative does.
std::optional<std::string_view> earlier_pattern_for(std::span<const std::string_view> earlier,
                                                    std::string_view choice) {
  for (const std::string_view each : earlier) {
    if (each == "*" || each == choice ||
        (is_plain_word(each) && is_plain_word(choice) && contains_ignoring_case(choice, each)))
      return each;
  }
  return std::nullopt;
}

void report_if_shadowed(const File& file, Span span, const std::vector<std::string_view>& choices,
                        std::span<const std::string_view> earlier, Findings& findings) {
  const auto is_taken = [&](std::string_view each) {
    return earlier_pattern_for(earlier, each).has_value();
  };
  if (choices.empty() || !std::ranges::all_of(choices, is_taken)) return;
  findings.add(file, span,
               fmt::format("an earlier answer takes '{}', as it matches '{}'", choices.front(),
                           earlier_pattern_for(earlier, choices.front()).value_or("")));
}

void check_plain_answers(const File& file, const Setting& msg, Findings& findings) {
  if (msg.value.size() > kMaxTextBytes || msg.value.find("@match") == std::string_view::npos)
    return;
  std::vector<std::string_view> earlier;
  for (const PlainAnswer& answer : read_plain_dialog(file.bytes(), msg.value_span).answers) {
    const std::string_view pattern = file.text(answer.match.value);
    std::vector<std::string_view> choices = words_of(pattern.starts_with('*') ? "*" : pattern, "|");
    report_if_shadowed(file, answer.match.value, choices, earlier, findings);
    if (!pattern.starts_with('*')) std::erase(choices, "*");
    earlier.insert(earlier.end(), choices.begin(), choices.end());
  }
}

std::vector<std::string_view> texts_in(const JsonPiece& list) {
  std::vector<std::string_view> texts;
  texts.reserve(list.items.size());
  for (const JsonPiece& each : list.items) texts.push_back(each.text);
  return texts;
}

// Whether each condition of `first` is one of `later` too.
bool holds_whenever(const JsonPiece& first, const JsonPiece& later) {
  return std::ranges::all_of(first.member("pre").items, [&](const JsonPiece& condition) {
    return std::ranges::count(later.member("pre").items, texts_in(condition), texts_in) > 0;
  });
}

void check_json_answers(const File& file, const JsonDialog& dialog, Findings& findings) {
  const std::span<const JsonPiece> rules = dialog.rules();
  for (size_t index = 0; index < std::min(rules.size(), kMostAnswersCompared); ++index) {
    std::vector<std::string_view> earlier;
    for (const JsonPiece& first : rules.first(index)) {
      if (!holds_whenever(first, rules[index])) continue;
      for (const JsonPiece& word : first.member("match").items) earlier.push_back(word.text);
    }
    const JsonPiece& match = rules[index].member("match");
    report_if_shadowed(file, match.whole, texts_in(match), earlier, findings);
  }
}

void check_answers_in_message(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  const Setting* msg = object.find("msg");
  if (msg == nullptr) return;
  if (!is_json_dialog(msg->value)) return check_plain_answers(object.file(), *msg, findings);
  if (const auto dialog = sound_dialog_of(object))
    check_json_answers(object.file(), *dialog, findings);
}

void check_answers_in_file(const Survey& /*survey*/, const File& file, Findings& findings) {
  if (const auto dialog = sound_dialog_of(file)) check_json_answers(file, *dialog, findings);
}

}  // namespace

Rule shadowed_answer_rule() {
  return {.name = "shadowed-answer",
          .severity = Severity::warning,
          .fires_when =
              "Whatever would bring an answer of a dialog is taken by an earlier one: by `*`, by "
              "the same word, or by a part of it, as `hi` takes `ship`.",
          .in_game = "The first that fits is spoken, so this one never is.",
          .check_file = check_answers_in_file,
          .check_object = check_answers_in_message};
}

}  // namespace arcsmith
