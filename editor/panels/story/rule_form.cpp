#include "editor/panels/story/rule_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "report/story/dialogue_report.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

using ArgumentTakes = DialogueVerb::Takes;

constexpr float kRuleIndent = 36;
constexpr float kRuleCaptionWidth = 48;

bool is_narrow(const DialogueVerb::Argument& argument) {
  return argument.takes == ArgumentTakes::number || argument.takes == ArgumentTakes::step ||
         argument.takes == ArgumentTakes::steps;
}

// With room for their hints, unless the row is crowded.
float narrow_width(const std::vector<DialogueVerb::Argument>& arguments) {
  if (arguments.size() > 3) return px(34);
  float width = px(60);
  for (const DialogueVerb::Argument& each : arguments) {
    if (is_narrow(each))
      width =
          std::max(width, text_width(each.hint, Font::mono) + 2 * ImGui::GetStyle().FramePadding.x);
  }
  return width;
}

// One that is being worked on, or else the one whose file is nearest to the dialog's.
std::string_view likely_quest(const Ui& ui, const Dialogue& dialogue) {
  const auto likelihood = [&](const NamedRecord& quest) {
    const File& file = *quest.record.file;
    return std::pair(ui.workspace().is_unsaved(file.origin()),
                     common_ends(file.path(), dialogue.file->path()).head);
  };
  const auto& quests = ui.tree().winners(Kind::quest);
  return quests.empty() ? "" : std::ranges::max_element(quests, {}, likelihood)->name;
}

// A quest is the one that the dialog is about already, if there is one.
std::vector<std::string> new_call_of(const Ui& ui, const Dialogue& dialogue,
                                     const DialogueVerb& verb) {
  std::vector<std::string> words{std::string(verb.verb)};
  for (const DialogueVerb::Argument& each : verb.arguments) {
    if (!each.first_value.empty()) words.emplace_back(each.first_value);
  }
  if (verb.arguments.front().takes != ArgumentTakes::quest) return words;
  const std::vector<DialogueCall> asked = questions_of(ui.tree(), {.dialogues = {dialogue}});
  const auto known = std::ranges::find(asked, "quest", &DialogueCall::verb);
  if (known != asked.end()) {
    words[1] = known->word(1);
  } else if (const std::string_view likely = likely_quest(ui, dialogue); !likely.empty()) {
    words[1] = likely;
  }
  return words;
}

// A button with a menu of the verbs.
const DialogueVerb* choose_verb(const char* text, bool is_effect) {
  if (button(with_icon(icon::kAdd, text))) ImGui::OpenPopup(text);
  if (!ImGui::BeginPopup(text)) return nullptr;
  const DialogueVerb* chosen = nullptr;
  ImGui::Dummy({px(240), 0});
  for (const DialogueVerb& verb : dialogue_verbs()) {
    if (verb.is_effect == is_effect && choice_row(verb.title, false, verb.verb)) chosen = &verb;
  }
  ImGui::EndPopup();
  return chosen;
}

std::optional<std::string> choose_step(const Quest& quest, std::string_view now, float width) {
  if (!begin_drop_down("##Step", now, width)) return std::nullopt;
  std::optional<std::string> chosen;
  for (const QuestStep& step : quest.steps) {
    const std::string number = std::to_string(step.number);
    if (choice_row(
            fmt::format("{}: {}", number, step.description.substr(0, step.description.find('\n'))),
            number == now))
      chosen = number;
  }
  ImGui::EndCombo();
  return chosen;
}

}  // namespace

void draw_rule_caption(std::string_view caption) {
  ImGui::SetCursorPosX(px(kRuleIndent));
  const ImVec2 min = ImGui::GetCursorScreenPos();
  paint_text(min,
             min + ImVec2(px(kRuleCaptionWidth),
                          ImGui::GetFontSize() + 2 * ImGui::GetStyle().FramePadding.y),
             caption, colours().dim, Font::caption);
  ImGui::SetCursorPosX(px(kRuleIndent + kRuleCaptionWidth));
}

std::optional<std::string> RuleForm::draw_argument(Ui& ui, const DialogueCall& call, size_t index,
                                                   const DialogueVerb::Argument& argument,
                                                   float width) {
  const std::string_view word = call.word(index);
  if (argument.takes == ArgumentTakes::quest) {
    const bool clicked = record_button(ui, "##Quest", Kind::quest, word, "Choose a quest", width);
    const auto chosen =
        picker_.among(ui, clicked, "Search quests", [&] { return quest_choices(ui.tree()); });
    return chosen ? std::optional(chosen->name) : std::nullopt;
  }
  if (argument.takes == ArgumentTakes::archetype)
    return picker_.for_kind(
        ui, record_button(ui, "##Archetype", Kind::archetype, word, "Choose an archetype", width),
        Kind::archetype);
  if (const Record quest = ui.tree().find(Kind::quest, call.word(1));
      quest && argument.takes == ArgumentTakes::step)
    return choose_step(quest_of(quest), word, width);
  const bool is_item = argument.takes == ArgumentTakes::item;
  std::optional<std::string> typed = text_to_apply(
      ui,
      value_input(fmt::format("##{}", argument.hint).c_str(), word, argument.hint,
                  argument.takes == ArgumentTakes::number ? InputKind::integer : InputKind::text,
                  std::max(width - (is_item ? ImGui::GetFrameHeight() : 0), px(24))));
  tooltip(argument.hint);
  if (!is_item) return typed;
  ImGui::SameLine(0, 0);
  const std::optional<std::string> picked =
      picker_.for_kind(ui, icon_button(icon::kSearch, "Choose an archetype"), Kind::archetype);
  return picked ? picked : typed;
}

std::optional<RuleForm::Words> RuleForm::draw_call(Ui& ui, const DialogueCall& call, bool is_effect,
                                                   float width) {
  const DialogueVerb* verb = find_dialogue_verb(call.verb(), is_effect);
  std::vector<DialogueVerb::Argument> arguments =
      verb != nullptr ? verb->arguments : std::vector<DialogueVerb::Argument>();
  arguments.resize(std::max(arguments.size() + 1, call.words.size()) - 1,
                   {ArgumentTakes::text, "value"});
  const float title = px(120);
  const float narrow = narrow_width(arguments);
  const auto narrow_count = static_cast<float>(std::ranges::count_if(arguments, is_narrow));
  const auto count = static_cast<float>(arguments.size());
  const float wide = std::max((width - title - narrow * narrow_count - px(4) * count) /
                                  std::max(count - narrow_count, 1.0F),
                              px(40));
  label(verb != nullptr ? verb->title : call.verb(), 0, Font::body, title);
  std::optional<Words> changed;
  for (size_t index = 1; index <= arguments.size(); ++index) {
    const IdScope id(static_cast<int>(index));
    const DialogueVerb::Argument& argument = arguments[index - 1];
    ImGui::SameLine(0, px(4));
    if (const auto word =
            draw_argument(ui, call, index, argument, is_narrow(argument) ? narrow : wide)) {
      changed = call.words;
      changed->resize(std::max(changed->size(), index + 1));
      (*changed)[index] = *word;
      if (word->empty() && index + 1 == changed->size()) changed->pop_back();
    }
  }
  return changed;
}

std::optional<RuleForm::Words> RuleForm::draw_entry(Ui& ui, const DialogueRule& rule, RuleList list,
                                                    size_t index, float width) {
  if (list == RuleList::conditions) return draw_call(ui, rule.conditions[index], false, width);
  if (list == RuleList::effects) return draw_call(ui, rule.effects[index], true, width);
  if (list == RuleList::answers) {
    const auto text = text_to_apply(
        ui, value_input("##Answer", rule.answers[index], "", InputKind::paragraphs, width));
    return text ? std::optional(Words{*text}) : std::nullopt;
  }
  const DialogueReply& reply = rule.replies[index];
  const auto word =
      text_to_apply(ui, value_input("##Word", reply.word, "word", InputKind::text, px(104)));
  tooltip("The word that the player says to choose this reply.");
  ImGui::SameLine(0, px(4));
  const auto text =
      text_to_apply(ui, value_input("##Sentence", reply.text, "the whole sentence", InputKind::text,
                                    std::max(width - px(108), px(40))));
  if (!word && !text) return std::nullopt;
  Words words{word.value_or(reply.word), text.value_or(reply.text)};
  if (!reply.kind.empty()) words.push_back(reply.kind);
  return words;
}

void RuleForm::draw_list(Ui& ui, const Dialogue& dialogue, size_t rule, RuleList list) {
  constexpr std::array<std::array<const char*, 3>, 4> kWords = {
      {{"Says", "or", "Remove this answer"},
       {"If", "and", "Remove this condition"},
       {"Then", "and", "Remove this effect"},
       {"Offers", "or", "Remove this reply"}}};
  const auto& [first, further, removal] = kWords.at(static_cast<size_t>(list));
  const DialogueRule& own = dialogue.rules[rule];
  const IdScope list_id(first);
  const size_t size = size_of_list(own, list);
  for (size_t index = 0; index < size; ++index) {
    const IdScope id(static_cast<int>(index));
    draw_rule_caption(index == 0 ? first : further);
    if (const auto words =
            draw_entry(ui, own, list, index,
                       ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4)))
      refusal_.submit(ui, first, put_rule_entry(dialogue, rule, list, index, *words));
    same_line_at_right(ImGui::GetFrameHeight());
    if (icon_button(icon::kClose, removal, list != RuleList::answers || size > 1))
      ui.submit(remove_rule_entry(dialogue, rule, list, index));
    if (list != RuleList::conditions && list != RuleList::effects) continue;
    draw_rule_caption("");
    dim_note(as_sentence(list == RuleList::effects
                             ? effect_in_words(ui.tree(), own.effects[index])
                             : condition_in_words(ui.tree(), own.conditions[index])));
  }
  refusal_.draw(first);
}

void RuleForm::draw_match(Ui& ui, const Dialogue& dialogue, size_t rule) {
  const DialogueRule& own = dialogue.rules[rule];
  draw_rule_caption(own.include ? "File" : "Hears");
  if (std::exchange(focuses_match_, false)) focus_next_field();
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4);
  if (const auto text =
          text_to_apply(ui, value_input("##Hears", match_text(own), "words, with | between them",
                                        InputKind::text, width)))
    refusal_.submit(ui, "match", set_rule_match(dialogue, rule, *text));
  if (!own.include)
    tooltip(
        "The rule applies if the player says any of these words. Put | between them, or write * "
        "for anything.");
  if (own.include) {
    same_line_at_right(ImGui::GetFrameHeight());
    if (icon_button(icon::kJump, "Open that dialog"))
      open_definition(ui, Kind::dialog, included_path(dialogue, own));
  }
  refusal_.draw("match");
}

void RuleForm::draw_additions(Ui& ui, const Dialogue& dialogue, size_t rule) {
  const auto add = [&](RuleList list, const Words& words) {
    ui.submit(put_rule_entry(dialogue, rule, list, SIZE_MAX, words));
  };
  const auto next_button = [](const char* text) {
    same_line_if_fits(button_width(with_icon(icon::kAdd, text)));
  };
  draw_rule_caption("");
  ImGui::BeginGroup();
  if (const DialogueVerb* verb = dialogue.is_json ? choose_verb("Condition", false) : nullptr)
    add(RuleList::conditions, new_call_of(ui, dialogue, *verb));
  if (dialogue.is_json && !dialogue.rules[rule].include) {
    next_button("Effect");
    if (const DialogueVerb* verb = choose_verb("Effect", true))
      add(RuleList::effects, new_call_of(ui, dialogue, *verb));
    next_button("Answer");
    if (button(with_icon(icon::kAdd, "Answer"))) add(RuleList::answers, {""});
    tooltip("If a rule has several answers, the game picks one at random.");
    next_button("Reply");
  }
  if (!dialogue.rules[rule].include && button(with_icon(icon::kAdd, "Reply")))
    add(RuleList::replies, {"yes", "Yes."});
  if (!dialogue.rules[rule].include) tooltip("Offers the player something to say next.");
  ImGui::EndGroup();
}

void RuleForm::draw(Ui& ui, const Dialogue& dialogue, size_t rule) {
  const Record file{dialogue.file};
  const EditableScope editable(ui.tree(), {&file, 1});
  draw_match(ui, dialogue, rule);
  for (const RuleList list :
       {RuleList::conditions, RuleList::answers, RuleList::effects, RuleList::replies})
    draw_list(ui, dialogue, rule, list);
  draw_additions(ui, dialogue, rule);
}

}  // namespace arcsmith
