#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "editor/shared/inspector/dialogue_tester.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "report/story/dialogue_report.hpp"
#include "report/story/quest_report.hpp"

namespace arcsmith {
namespace {

// Its words are content, which a check box cannot have as its label.
bool fact_box(const std::string& words, bool holds) {
  const bool clicked = check_box("##Holds", holds);
  ImGui::SameLine(0, px(6));
  label(words, holds ? 0 : colours().dim);
  return clicked || ImGui::IsItemClicked();
}

// "Carries 2 amber"
std::string fact_in_words(const Snapshot& tree, const DialogueCall& asked) {
  constexpr std::string_view kWho = "the player ";
  return capitalised(condition_in_words(tree, asked).substr(kWho.size()));
}

void draw_step_choice(const Snapshot& tree, const std::string& code, QuestProgress& quests) {
  const int64_t now = quests.step_of(code);
  dim_caption("Quest " + quest_in_words(tree, code));
  if (!begin_drop_down("##Quest step", now == 0 ? "Not started" : fmt::format("Step {}", now),
                       ImGui::GetContentRegionAvail().x))
    return;
  if (choice_row("Not started", now == 0)) quests.steps.erase(code);
  const Record record = tree.find(Kind::quest, code);
  for (const QuestStep& step : record ? quest_of(record).steps : std::vector<QuestStep>()) {
    const std::string text =
        fmt::format("Step {}{}: {}", step.number, step.finishes_quest ? ", finished" : "",
                    step.description.substr(0, step.description.find('\n')));
    if (choice_row(text, step.number == now)) quests.steps[code] = step.number;
  }
  ImGui::EndCombo();
}

void draw_token_choice(const std::vector<DialogueCall>& questions, const DialogueCall& asked,
                       PlayerState::Tokens& tokens) {
  const std::string token(asked.word(1));
  const std::string now = tokens.contains(token) ? tokens[token] : "0";
  const float half = (ImGui::GetContentRegionAvail().x - px(8)) / 2;
  label(token, colours().dim, Font::body, half);
  tooltip(asked.verb() == "token" ? "A token of the player" : "A token of the speaker");
  ImGui::SameLine(0, px(8));
  if (!begin_drop_down("##Token", now, half)) return;
  std::set<std::string> values{"0"};
  for (const DialogueCall& each : questions) {
    if (each.verb() == asked.verb() && each.word(1) == token)
      values.insert(each.words.begin() + 2, each.words.end());
  }
  values.erase("*");
  for (const std::string& value : values) {
    if (choice_row(value, value == now)) tokens[token] = value;
  }
  ImGui::EndCombo();
}

void draw_item_box(const Snapshot& tree, const DialogueCall& asked, PlayerState& player) {
  const std::string item(asked.word(1));
  const int64_t wanted = std::max<int64_t>(Width().wrap(read_integer(asked.word(2))), 1);
  const bool holds = player.items.contains(item) && player.items[item] >= wanted;
  if (!fact_box(fact_in_words(tree, asked), holds)) return;
  player.items[item] = wanted;
  if (holds) player.items.erase(item);
}

void draw_member_box(const std::string& words, const std::string& member,
                     std::set<std::string, std::less<>>& all) {
  if (fact_box(words, all.contains(member)) && all.erase(member) == 0) all.insert(member);
}

bool has_setting(const DialogueCall& asked) {
  constexpr std::array<std::string_view, 9> kVerbs = {
      "quest", "questdone", "knowledgeknown", "item", "archininventory",
      "token", "npctoken",  "level",          "age"};
  return !asked.word(1).empty() && std::ranges::count(kVerbs, asked.verb()) > 0;
}

void draw_setting(const Snapshot& tree, const std::vector<DialogueCall>& questions,
                  const DialogueCall& asked, PlayerState& player) {
  const std::string_view verb = asked.verb();
  const std::string subject(asked.word(1));
  if (verb == "quest") draw_step_choice(tree, subject, player.quests);
  if (verb == "questdone")
    draw_member_box("Has finished " + quest_in_words(tree, subject), subject,
                    player.quests.finished);
  if (verb == "knowledgeknown")
    draw_member_box(fact_in_words(tree, asked), subject, player.knowledge);
  if (verb == "item" || verb == "archininventory") draw_item_box(tree, asked, player);
  if (verb == "token" || verb == "npctoken")
    draw_token_choice(questions, asked, verb == "token" ? player.tokens : player.npc_tokens);
  if (verb == "level")
    number_setting("Level", player.level, 1, INT16_MAX, px(56), "The level of the player.");
  const bool has_waited = player.has_waited && player.tokens.contains(subject);
  if (verb == "age" && fact_box(fmt::format("'{}' was long ago", subject), has_waited)) {
    player.has_waited = true;
    player.tokens[subject] = "noted";
    if (has_waited) player.tokens.erase(subject);
  }
}

}  // namespace

void draw_player_settings(const Snapshot& tree, const std::vector<DialogueCall>& questions,
                          PlayerState& player) {
  if (std::ranges::none_of(questions, has_setting) || !folding_heading("The player at first"))
    return;
  std::set<std::string> drawn;
  // Quests first, as most depends on them.
  for (const bool takes_quests : {true, false}) {
    for (const DialogueCall& asked : questions) {
      const std::string what =
          fmt::format("{} {} {}", asked.verb(), asked.verb() == "level" ? "" : asked.word(1),
                      asked.verb() == "item" ? asked.word(2) : "");
      if (!has_setting(asked) || (asked.verb() == "quest") != takes_quests ||
          !drawn.insert(what).second)
        continue;
      const IdScope id(what);
      draw_setting(tree, questions, asked, player);
    }
  }
  gap(8);
}

}  // namespace arcsmith
