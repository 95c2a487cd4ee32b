#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "checks/core/dialogs.hpp"
#include "checks/rules/rules.hpp"
#include "formats/quest/quests.hpp"
#include "game/dialogue/verbs.hpp"

namespace arcsmith {
namespace {

void check_dialog_call(const File& file, const JsonPiece& call, const DialogueVerb& verb,
                       Findings& findings) {
  const auto needed = static_cast<size_t>(std::ranges::count_if(
      verb.arguments, [](const auto& each) { return !each.first_value.empty(); }));
  const size_t given = call.items.size() - 1;
  if (given < needed || (given > verb.arguments.size() && !verb.takes_more)) {
    Finding& finding =
        findings.add(file, call.whole,
                     fmt::format("'{}' takes {} {} after it, and has {}", verb.verb,
                                 given < needed ? "at least" : "at most",
                                 given < needed ? needed : verb.arguments.size(), given));
    if (given > needed && needed == verb.arguments.size())
      finding.as(Severity::hint).in_game("The rest is ignored.");
    return;
  }
  for (size_t at = 0; at < std::min(given, verb.arguments.size()); ++at) {
    const JsonPiece& argument = call.item(at + 1);
    const bool is_number = verb.arguments[at].takes == DialogueVerb::Takes::number;
    if (is_number && !parse_integer(trim(argument.text))) {
      findings.add(file, argument.whole, fmt::format("'{}' needs a number here", verb.verb));
    } else if (!is_number && argument.is != JsonPiece::Is::text &&
               !(verb.is_effect && verb.verb == "quest")) {
      findings.add(file, argument.whole,
                   fmt::format("'{}' needs a text in quotes here", verb.verb));
    }
  }
}

void check_quest_moves_on(const File& file, const JsonPiece& rule, const JsonPiece& effect,
                          Findings& findings) {
  const std::optional<int64_t> step = parse_integer(effect.item(2).text);
  if (effect.item(0).text != "quest" || !step) return;
  for (const JsonPiece& condition : rule.member("pre").items) {
    if (condition.item(0).text != "quest" || condition.item(1).text != effect.item(1).text)
      continue;
    const std::optional<StepRange> steps = read_steps(condition.item(2).text);
    if (!steps || steps->first < std::max<int64_t>(*step, 1)) continue;
    findings.add(
        file, effect.whole,
        fmt::format("the quest is at step {} or later already, and a dialog only moves it on",
                    steps->first));
    return;
  }
}

void check_dialog_member(const File& file, const JsonPiece& rule, const JsonPiece& member,
                         Findings& findings) {
  static const std::vector<std::string_view> keys = {"match", "msg",     "pre",
                                                     "post",  "replies", "include"};
  const Span key = file.span_of(member.key);
  if (member.key == "comment") return;
  if (std::ranges::count(keys, member.key) == 0) {
    std::vector<std::string_view> lacking = keys;
    for (const JsonPiece& other : rule.items) std::erase(lacking, other.key);
    findings.add(file, key, fmt::format("\"{}\" is no key of a rule", member.key))
        .in_game("It is ignored.")
        .suggest(key, best_guess(member.key, lacking));
  } else if (&rule.member(member.key) != &member) {
    findings.add(file, key, fmt::format("a later \"{}\" replaces this one", member.key))
        .in_game("The last one wins.");
  } else if (member.key == "include" && member.items.size() > 1) {
    findings.add(file, member.item(1).whole, "only the first file of an \"include\" is read")
        .in_game("The others are ignored.");
  } else if ((member.key == "msg" || member.key == "match") && member.is == JsonPiece::Is::list &&
             member.items.empty()) {
    findings.add(file, key, fmt::format("\"{}\" is empty", member.key))
        .in_game("The rule never answers.");
  }
  for (const JsonPiece& call : member.items) {
    if (member.key == "replies" && call.items.size() < 2)
      findings.add(file, call.whole, "a reply needs a word and a text");
    if (member.key == "post") check_quest_moves_on(file, rule, call, findings);
    if (member.key != "pre" && member.key != "post") continue;
    if (const DialogueVerb* verb = find_dialogue_verb(call.item(0).text, member.key == "post"))
      check_dialog_call(file, call, *verb, findings);
  }
}

void check_dialog_rules(const File& file, const std::optional<JsonDialog>& dialog,
                        Findings& findings) {
  if (!dialog) return;
  for (const JsonPiece& rule : dialog->rules()) {
    for (const JsonPiece& member : rule.items) check_dialog_member(file, rule, member, findings);
  }
}

void check_rules_in_message(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  check_dialog_rules(object.file(), sound_dialog_of(object), findings);
}

void check_rules_in_file(const Survey& /*survey*/, const File& file, Findings& findings) {
  check_dialog_rules(file, sound_dialog_of(file), findings);
}

}  // namespace

Rule bad_dialog_rule_rule() {
  return {.name = "bad-dialog-rule",
          .severity = Severity::warning,
          .fires_when =
              "A rule of a JSON dialog has an unknown or repeated key, an empty list, several "
              "files to include, a verb or a reply with the wrong arguments, or sets a quest to a "
              "step that it has passed.",
          .in_game =
              "An error is logged. Such a condition never holds, and such an effect is left out.",
          .fix = "Uses the closest key (a guess).",
          .check_file = check_rules_in_file,
          .check_object = check_rules_in_message};
}

}  // namespace arcsmith
