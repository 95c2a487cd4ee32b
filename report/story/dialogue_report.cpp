#include "report/story/dialogue_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "game/crafting/crafting.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/story/quest_report.hpp"
#include "report/words/figures.hpp"
#include "report/words/table.hpp"

namespace arcsmith {
namespace {

std::string words_after(const DialogueCall& call, size_t first, std::string_view between) {
  return join({call.words.begin() + static_cast<ptrdiff_t>(std::min(first, call.words.size())),
               call.words.end()},
              between);
}

std::string goods_in_words(const DialogueCall& call) {
  const std::string_view count = call.words.size() == 3 ? call.word(2) : "1";
  if (call.word(1) == "money") return fmt::format("{} in money", count);
  if (count == "1") return std::string(call.word(1));
  return fmt::format("{} {}", count == "0" && call.verb() == "takeitem" ? "all" : count,
                     call.word(1));
}

std::string wait_in_words(const DialogueCall& call) {
  constexpr std::array kUnits = {"year", "month", "day", "hour", "minute"};
  std::vector<std::string> spans;
  for (size_t unit = 0; unit < kUnits.size(); ++unit) {
    if (const int64_t count = read_integer(call.word(unit + 2)); count != 0)
      spans.push_back(counted(count, kUnits.at(unit)));
  }
  return spans.empty()
             ? fmt::format("the time is noted as '{}'", call.word(1))
             : fmt::format("'{}' was noted at least {} ago", call.word(1), join(spans, ", "));
}

// "alchemy:1:3829:the wise" has the formula's count of ingredients, its index and its title.
std::string knowledge_in_words(const Snapshot& tree, std::string_view marker) {
  const std::vector<std::string_view> pieces = split(marker, ':');
  if (pieces.size() == 2 && pieces[0] == "monster")
    return fmt::format("about the monster {}", pieces[1]);
  if (pieces.size() == 2 && pieces[0] == "message") return fmt::format("the text '{}'", pieces[1]);
  if (pieces.size() != 4 || pieces[0] != "alchemy") return std::string(marker);
  for (const Formula& formula : formulae_of(tree)) {
    if (formula.index != read_integer(pieces[2]) || formula.title != pieces[3]) continue;
    if (const std::vector<CraftedItem> made = products_of(tree, formula); !made.empty())
      return "the formula for " + made.front().name();
  }
  return std::string(marker);
}

Json calls_json(const Snapshot& tree, const std::vector<DialogueCall>& calls,
                std::string (*in_words)(const Snapshot&, const DialogueCall&)) {
  Json all = Json::array();
  for (const DialogueCall& call : calls)
    all.push(
        Json::object().set("call", Json::array_of(call.words)).set("words", in_words(tree, call)));
  return all;
}

std::vector<std::string> reply_words(const DialogueRule& rule) {
  std::vector<std::string> words(rule.replies.size());
  std::ranges::transform(rule.replies, words.begin(), &DialogueReply::word);
  return words;
}

}  // namespace

std::string condition_in_words(const Snapshot& tree, const DialogueCall& call) {
  const std::string_view verb = call.verb();
  const std::string_view subject = call.word(1);
  if (subject.empty())
    return fmt::format("'{}' is true (it lacks its arguments, so it never is)", verb);
  if (verb == "quest" || verb == "questdone") {
    const auto steps = steps_of(
        {.name = verb == "quest" ? call.word(2) : "finished", .match = Reference::Match::at_least});
    if (steps)
      return fmt::format("{} is {}", quest_in_words(tree, subject), steps_in_words(*steps));
  }
  if (verb == "item") return "the player carries " + goods_in_words(call);
  if (verb == "archininventory") return fmt::format("the player has the archetype {}", subject);
  if (verb == "level") return fmt::format("the player is of level {} or more", subject);
  if (verb == "token" || verb == "npctoken")
    return fmt::format("the {} token '{}' is {}", verb == "token" ? "player's" : "speaker's",
                       subject, call.word(2) == "*" ? "anything" : words_after(call, 2, " or "));
  if (verb == "age") return wait_in_words(call);
  if (verb == "knowledgeknown") return "the player knows " + knowledge_in_words(tree, subject);
  return fmt::format("the script '{}' agrees", join(call.words, " "));
}

std::string effect_in_words(const Snapshot& tree, const DialogueCall& call) {
  const std::string_view verb = call.verb();
  const std::string_view subject = call.word(1);
  if (verb == "quest")
    return fmt::format("moves {} to step {}", quest_in_words(tree, subject), call.word(2));
  if (verb == "giveitem") return "gives " + goods_in_words(call);
  if (verb == "takeitem") return "takes " + goods_in_words(call);
  if (verb == "givecontents") return fmt::format("gives all that is in its {}", subject);
  if (verb == "connection") return fmt::format("triggers connection {} of the map", subject);
  if (verb == "settoken" || verb == "setnpctoken")
    return fmt::format("sets the {} token '{}' to {}",
                       verb == "settoken" ? "player's" : "speaker's", subject, call.word(2));
  if (verb == "marktime") return fmt::format("notes the time as '{}'", subject);
  if (verb == "giveknowledge") return "teaches " + knowledge_in_words(tree, subject);
  if (verb == "animate") return fmt::format("plays {}", words_after(call, 1, ", section "));
  if (verb == "identify") return "identifies the speaker";
  return fmt::format("runs the script '{}'", join(call.words, " "));
}

std::string match_in_words(const Dialogue& dialogue, const DialogueRule& rule) {
  if (rule.include) return "the rules of " + included_path(dialogue, rule);
  std::vector<std::string> quoted;
  for (const std::string& match : rule.matches) {
    if (dialogue.is_json ? match == "*" || match.empty() : match.starts_with('*'))
      return "anything";
    for (const std::string_view word : words_of(match, dialogue.is_json ? "" : "|"))
      quoted.push_back(fmt::format("'{}'", word));
  }
  return quoted.empty() ? "nothing" : join(quoted, " or ");
}

std::vector<RuleLine> rule_in_words(const Snapshot& tree, const DialogueRule& rule) {
  std::vector<RuleLine> lines;
  lines.reserve(rule.conditions.size() + rule.answers.size());
  for (const DialogueCall& each : rule.conditions)
    lines.push_back({&each == rule.conditions.data() ? "If" : "and", condition_in_words(tree, each),
                     false, true});
  for (const std::string& each : rule.answers)
    lines.push_back({&each == rule.answers.data() ? "Says" : "or", each.empty() ? "nothing" : each,
                     !each.empty()});
  for (const DialogueCall& each : rule.effects)
    lines.push_back(
        {&each == rule.effects.data() ? "Then" : "and", effect_in_words(tree, each), false, true});
  for (const DialogueReply& each : rule.replies)
    lines.push_back({&each == rule.replies.data() ? "Offers" : "or",
                     each.text.empty() ? each.word : fmt::format("{}: {}", each.word, each.text)});
  return lines;
}

std::string passed_over_in_words(const Snapshot& tree, const Exchange::PassedOver& passed) {
  return fmt::format("Rule {} of {} answers only if {}.", passed.placed.number,
                     file_name_of(passed.placed.file->path()),
                     condition_in_words(tree, passed.condition));
}

std::string dialogue_text(const Snapshot& tree, const Dialogue& dialogue, const Style& style) {
  constexpr size_t kColumns = 100;
  std::string text = fmt::format("{} dialog, {}, {}\n", dialogue.is_json ? "JSON" : "Plain",
                                 counted_size(dialogue.rules, "rule"),
                                 printable(place_text(tree, *dialogue.file, dialogue.span)));
  size_t number = 0;
  for (const DialogueRule& rule : dialogue.rules) {
    text +=
        "\n" +
        style.bold(printable(fmt::format("{}. {} {}", ++number, rule.include ? "Includes" : "Hears",
                                         match_in_words(dialogue, rule)))) +
        "\n";
    for (const RuleLine& line : rule_in_words(tree, rule)) {
      std::string_view caption = line.caption;
      for (const std::string_view piece : words_of(line.text, "\n"))
        text += wrapped_after(fmt::format("   {:<7}", std::exchange(caption, "")), printable(piece),
                              kColumns);
    }
  }
  return text;
}

Json dialogue_json(const Snapshot& tree, const Dialogue& dialogue) {
  Json rules = Json::array();
  for (const DialogueRule& rule : dialogue.rules) {
    Json replies = Json::array();
    for (const DialogueReply& each : rule.replies)
      replies.push(Json::object().set("word", each.word).set("text", each.text));
    rules.push(Json::object()
                   .set("line", dialogue.file->line_number(rule.span))
                   .set("match", Json::array_of(rule.matches))
                   .set("include", rule.include ? Json(included_path(dialogue, rule)) : Json())
                   .set("conditions", calls_json(tree, rule.conditions, condition_in_words))
                   .set("answers", Json::array_of(rule.answers))
                   .set("effects", calls_json(tree, rule.effects, effect_in_words))
                   .set("replies", std::move(replies)));
  }
  return Json::object()
      .set("kind", dialogue.is_json ? "json" : "plain")
      .set("file", tree.shown_path(dialogue.file->origin()))
      .set("rules", std::move(rules));
}

std::string exchange_text(const Snapshot& tree, const Exchange& exchange, const Style& style) {
  if (!exchange.answering) return "No answer.\n";
  const auto& [file, number, is_json, rule] = *exchange.answering;
  std::string text = style.bold(printable(is_json ? fmt::format("Rule {}, {}", number,
                                                                place_text(tree, *file, rule.span))
                                                  : "@match " + rule.matches.front())) +
                     "\n";
  text += printable(join(exchange.answers, "\nOr: "), "\n\t") + "\n";
  for (const DialogueCall& effect : rule.effects)
    text += printable("Then: " + effect_in_words(tree, effect)) + "\n";
  if (!rule.replies.empty()) text += "Offers: " + printable(join(reply_words(rule), ", ")) + "\n";
  return text;
}

Json answer_json(const Snapshot& tree, const Exchange& exchange) {
  if (!exchange.answering) return {};
  const auto& [file, number, is_json, rule] = *exchange.answering;
  return Json::object()
      .set("block", number)
      .set("match", join(rule.matches, "|"))
      .set("text", exchange.answers.empty() ? "" : exchange.answers.front())
      .set("replies", Json::array_of(reply_words(rule)))
      .set("texts", Json::array_of(exchange.answers))
      .set("effects", calls_json(tree, rule.effects, effect_in_words))
      .set("file", tree.shown_path(file->origin()))
      .set("line", file->line_number(rule.span));
}

Json passed_over_json(const Snapshot& tree, const Exchange& exchange) {
  Json all = Json::array();
  for (const auto& [placed, condition] : exchange.passed_over)
    all.push(Json::object()
                 .set("block", placed.number)
                 .set("file", tree.shown_path(placed.file->origin()))
                 .set("needs", condition_in_words(tree, condition)));
  return all;
}

Json player_json(const PlayerState& player) {
  const auto object_of = [](const auto& pairs) {
    Json object = Json::object();
    for (const auto& [key, value] : pairs) object.set(key, value);
    return object;
  };
  return Json::object()
      .set("quests", object_of(player.quests.steps))
      .set("finished",
           Json::array_of({player.quests.finished.begin(), player.quests.finished.end()}))
      .set("items", object_of(player.items))
      .set("level", player.level)
      .set("tokens", object_of(player.tokens))
      .set("npc_tokens", object_of(player.npc_tokens))
      .set("knowledge", Json::array_of({player.knowledge.begin(), player.knowledge.end()}));
}

}  // namespace arcsmith
