#include "game/dialogue/verbs.hpp"

#include <algorithm>

namespace arcsmith {

const std::vector<DialogueVerb>& dialogue_verbs() {
  using Takes = DialogueVerb::Takes;
  using Argument = DialogueVerb::Argument;
  constexpr Argument kQuest{Takes::quest, "quest", "quest"};
  constexpr Argument kItem{Takes::item, "item, or money", "money"};
  constexpr Argument kCount{Takes::number, "1"};
  constexpr Argument kToken{Takes::text, "token", "token"};
  constexpr Argument kValue{Takes::text, "value", "1"};
  constexpr Argument kKnowledge{Takes::text, "knowledge", "message:id"};
  const auto time = [](std::string_view unit) { return Argument{Takes::number, unit, "0"}; };
  // clang-format off
  static const std::vector<DialogueVerb> verbs = {
      {"quest", false, "Quest step", {kQuest, {Takes::steps, "N, =N or A-B", "=0"}}},
      {"questdone", false, "Quest finished", {kQuest}},
      {"item", false, "Carries", {kItem, kCount}},
      {"archininventory", false, "Has archetype", {{Takes::archetype, "archetype", "archetype"}}},
      {"level", false, "Level", {{Takes::number, "level", "1"}}},
      {"token", false, "Player's token", {kToken, kValue}, true},
      {"npctoken", false, "Speaker's token", {kToken, kValue}, true},
      {"age", false, "Time has passed", {kToken, time("years"), time("months"), time("days"), time("hours"), time("minutes")}},
      {"knowledgeknown", false, "Knows", {kKnowledge}},
      {"quest", true, "Set quest step", {kQuest, {Takes::step, "step", "10"}}},
      {"giveitem", true, "Give item", {kItem, kCount}},
      {"givecontents", true, "Give contents", {{Takes::item, "container", "container"}}},
      {"takeitem", true, "Take item", {kItem, kCount}},
      {"connection", true, "Fire connection", {{Takes::number, "number", "1"}}},
      {"settoken", true, "Set player token", {kToken, kValue}},
      {"setnpctoken", true, "Set NPC token", {kToken, kValue}},
      {"marktime", true, "Note the time", {kToken}},
      {"giveknowledge", true, "Give knowledge", {kKnowledge}},
      {"animate", true, "Play animation", {{Takes::text, "file", "/file"}, {Takes::text, "section"}}}};
  // clang-format on
  return verbs;
}

const DialogueVerb* find_dialogue_verb(std::string_view verb, bool is_effect) {
  const auto found = std::ranges::find_if(dialogue_verbs(), [&](const DialogueVerb& each) {
    return each.verb == verb && each.is_effect == is_effect;
  });
  return found == dialogue_verbs().end() ? nullptr : &*found;
}

}  // namespace arcsmith
