#include "game/dialogue/conversation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "formats/quest/quests.hpp"
#include "formats/splices/arc_edit.hpp"
#include "game/dialogue/verbs.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

// Files that include each other several times have more rules than could be tried.
constexpr size_t kMostIncludes = 1000;
constexpr std::string_view kTimeIsNoted = "noted";

// The count after an item, which counts only as the last word.
int64_t quantity_in(const DialogueCall& call) {
  return call.words.size() == 3 ? Width().wrap(read_integer(call.word(2))) : 1;
}

std::string_view token_in(const PlayerState::Tokens& tokens, std::string_view key) {
  const auto found = tokens.find(key);
  return found == tokens.end() ? std::string_view("0") : found->second;
}

class Conversation {
 public:
  Conversation(const Snapshot& tree, PlayerState& player) : tree_(tree), player_(player) {}

  Exchange say(const Speaker& speaker, std::string_view said) && {
    for (const Dialogue& dialogue : speaker.dialogues) {
      std::vector<PlacedRule> rules;
      if (!gather(dialogue, rules)) continue;
      const auto answering =
          std::ranges::find_if(rules, [&](const PlacedRule& each) { return answers(each, said); });
      if (answering == rules.end()) continue;
      speak(speaker, std::move(*answering));
      break;
    }
    return std::move(exchange_);
  }

 private:
  bool give_up(const Dialogue& dialogue, Span span, std::string_view why) {
    exchange_.notes.push_back(fmt::format("{}:{}: {}, so the game's script stops and says nothing.",
                                          tree_.shown_path(dialogue.file->origin()),
                                          dialogue.file->line_number(span), why));
    return false;
  }

  // The game reads all files before it tries a rule. False if it fails in that.
  bool gather(const Dialogue& dialogue, std::vector<PlacedRule>& rules) {
    if (dialogue.fault) return give_up(dialogue, dialogue.fault->span, dialogue.fault->message);
    size_t number = 0;
    for (const DialogueRule& rule : dialogue.rules) {
      if (!dialogue.is_json && rule.span.begin - dialogue.span.begin >= kMaxTextBytes) break;
      ++number;
      if (!rule.include) rules.push_back({dialogue.file, number, dialogue.is_json, rule});
      if (!rule.include || first_unmet(rule) != nullptr) continue;
      const std::string path = included_path(dialogue, rule);
      const File* file = tree_.find(Kind::dialog, path).file;
      if (file == nullptr) return give_up(dialogue, rule.span, path + " is missing");
      if (++includes_ > kMostIncludes || !open_.insert(file).second)
        return give_up(dialogue, rule.span, path + " is included without end");
      if (!gather(read_dialogue(*file), rules)) return false;
      open_.erase(file);
    }
    return true;
  }

  bool answers(const PlacedRule& placed, std::string_view said) {
    const auto fits = [&](const std::string& match) {
      if (placed.is_json)
        return match == "*" || match.empty() || contains_ignoring_case(said, match);
      if (const std::string_view doubt = doubt_about_pattern(match); !doubt.empty())
        exchange_.notes.push_back(fmt::format("@match {}: {}", match, doubt));
      return pattern_finds(match, said);
    };
    if (std::ranges::none_of(placed.rule.matches, fits)) return false;
    const DialogueCall* unmet = first_unmet(placed.rule);
    if (unmet != nullptr) exchange_.passed_over.push_back({placed, *unmet});
    return unmet == nullptr;
  }

  const DialogueCall* first_unmet(const DialogueRule& rule) {
    const auto found = std::ranges::find_if_not(
        rule.conditions, [&](const DialogueCall& each) { return holds(each); });
    return found == rule.conditions.end() ? nullptr : &*found;
  }

  // By its archetype, or else by the start of its name. Null if the player has none.
  int64_t* carried(std::string_view wanted) {
    for (const bool is_exact : {true, false}) {
      for (auto& [item, count] : player_.items) {
        const Record archetype = tree_.find(Kind::archetype, item);
        const std::string_view name = archetype ? Glance(tree_, archetype).shown_name() : item;
        if (count > 0 && (is_exact ? item == wanted : name.starts_with(wanted))) return &count;
      }
    }
    return nullptr;
  }

  bool holds(const DialogueCall& call) {
    const std::string_view verb = call.verb();
    const std::string_view subject = call.word(1);
    if (find_dialogue_verb(verb, false) == nullptr)
      exchange_.notes.push_back(
          fmt::format("'{}' is not one of the game's conditions, and is taken as not met.", verb));
    if (subject.empty()) return false;
    if (verb == "quest") {
      const std::optional<StepRange> steps = steps_tested_by(call);
      return steps && steps->holds(player_.quests.step_of(subject));
    }
    if (verb == "item") {
      const int64_t* count = carried(subject);
      return count != nullptr ? *count >= quantity_in(call)
                              : subject == "money" && quantity_in(call) <= 0;
    }
    if (verb == "token" || verb == "npctoken") {
      const std::string_view value =
          token_in(verb == "token" ? player_.tokens : player_.npc_tokens, subject);
      return std::any_of(call.words.begin() + 2, call.words.end(),
                         [&](const std::string& each) { return each == value || each == "*"; });
    }
    if (verb == "age")
      return call.words.size() == 7 && player_.has_waited &&
             token_in(player_.tokens, subject) != "0";
    if (verb == "archininventory") return player_.items.contains(subject);
    if (verb == "questdone") return player_.quests.finished.contains(subject);
    if (verb == "level") return call.words.size() == 2 && player_.level >= read_integer(subject);
    return verb == "knowledgeknown" && player_.knowledge.contains(subject);
  }

  static std::optional<StepRange> steps_tested_by(const DialogueCall& call) {
    const std::string_view text = call.word(2);
    if (call.has_bare_word || text == "finished" || text.starts_with('<')) return std::nullopt;
    return steps_of({.name = text, .match = Reference::Match::at_least});
  }

  void take_item(const DialogueCall& call) {
    int64_t* count = carried(call.word(1));
    const int64_t wanted = quantity_in(call);
    if (count == nullptr || *count < wanted) {
      exchange_.notes.push_back(
          fmt::format("The player has too little {}, and loses none.", call.word(1)));
      return;
    }
    *count = wanted == 0 && call.word(1) != "money" ? 0 : *count - wanted;
    std::erase_if(player_.items, [](const auto& item) { return item.second <= 0; });
  }

  void advance_quest(std::string_view code, int64_t step) {
    if (!tree_.find(Kind::quest, code)) {
      exchange_.notes.push_back(fmt::format("No quest has the code '{}'.", code));
    } else if (step > player_.quests.step_of(code)) {
      reach_step(tree_, player_.quests, code, step);
    } else {
      exchange_.notes.push_back(
          fmt::format("'{}' stays at step {}, as a dialog only moves a quest up.", code,
                      player_.quests.step_of(code)));
    }
  }

  void carry_out(const DialogueCall& call) {
    const std::string_view verb = call.verb();
    const std::string subject(call.word(1));
    if (verb == "quest") advance_quest(subject, read_integer(call.word(2)));
    if (verb == "takeitem") take_item(call);
    if (verb == "giveitem") player_.items[subject] += std::max<int64_t>(quantity_in(call), 1);
    if (verb == "giveknowledge") player_.knowledge.insert(subject);
    if (verb == "marktime") {
      player_.tokens[subject] = kTimeIsNoted;
      player_.has_waited = false;
    }
    if ((verb == "settoken" || verb == "setnpctoken") && call.words.size() > 2 &&
        call.word(2) != "*")
      (verb == "settoken" ? player_.tokens : player_.npc_tokens)[subject] = call.word(2);
  }

  void speak(const Speaker& speaker, PlacedRule placed) {
    for (const std::string& answer : placed.rule.answers) {
      if (placed.is_json) {
        exchange_.answers.push_back(
            speaker.name.empty() ? answer : replace_all(answer, "$me", speaker.name));
      } else {
        const std::vector<std::string_view> lines = words_of(answer, "\n");
        exchange_.answers.push_back(join({lines.begin(), lines.end()}, "\n"));
      }
    }
    for (const DialogueCall& effect : placed.rule.effects) carry_out(effect);
    exchange_.answering = std::move(placed);
  }

  const Snapshot& tree_;
  PlayerState& player_;
  Exchange exchange_;
  std::set<const File*> open_;
  size_t includes_ = 0;
};

void add_questions_of(const Snapshot& tree, const Dialogue& dialogue, std::set<const File*>& seen,
                      std::vector<DialogueCall>& calls) {
  for (const DialogueRule& rule : dialogue.rules) {
    calls.insert(calls.end(), rule.conditions.begin(), rule.conditions.end());
    std::ranges::copy_if(rule.effects, std::back_inserter(calls),
                         [](const DialogueCall& each) { return each.verb() == "quest"; });
    const File* file =
        rule.include ? tree.find(Kind::dialog, included_path(dialogue, rule)).file : nullptr;
    if (file != nullptr && seen.size() < kMostIncludes && seen.insert(file).second)
      add_questions_of(tree, read_dialogue(*file), seen, calls);
  }
}

}  // namespace

Exchange say_to(const Snapshot& tree, const Speaker& speaker, std::string_view said,
                PlayerState& player) {
  return Conversation(tree, player).say(speaker, said);
}

std::vector<DialogueCall> questions_of(const Snapshot& tree, const Speaker& speaker) {
  std::vector<DialogueCall> calls;
  std::set<const File*> seen;
  for (const Dialogue& dialogue : speaker.dialogues) add_questions_of(tree, dialogue, seen, calls);
  return calls;
}

}  // namespace arcsmith
