#include "editor/shared/inspector/dialogue_tester.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "editor/shared/inspector/form_subject.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "report/story/dialogue_report.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// One of a row that wraps. True if it was clicked.
bool word_chip(std::string_view text, bool is_first, bool is_lit, ImU32 colour) {
  const IdScope id(text);
  const float width = text_width(text, Font::key) + px(16);
  if (!is_first) same_line_if_fits(width);
  const bool clicked = ImGui::InvisibleButton(
      "##chip", {std::clamp(ImGui::GetContentRegionAvail().x, 1.0F, width), px(22)},
      ImGuiButtonFlags_EnableNav);
  const auto [min, max] = item_box();
  const ImU32 fill = blend(colours().control, colours().text, ImGui::IsItemHovered() ? 0.1F : 0);
  canvas().AddRectFilled(min, max, is_lit ? colours().accent : fill, px(4));
  paint_text(min + px(8, 0), max - px(6, 0), text, is_lit ? colours().pane : colour, Font::key);
  return clicked;
}

void draw_answer(const Snapshot& tree, const Exchange& exchange, ImU32 colour) {
  if (!exchange.answering) return paragraph("No answer.", colours().dim);
  for (const std::string& answer : exchange.answers)
    paragraph((&answer == exchange.answers.data() ? "Answers: " : "Or: ") + answer, colour);
  for (const DialogueCall& effect : exchange.answering->rule.effects)
    paragraph(as_sentence(effect_in_words(tree, effect)), colours().added, Font::caption);
}

// A dialog that is all in a file of its own opens as that.
void open_rules_of(Ui& ui, Record object, const Speaker& speaker) {
  const Dialogue& first = speaker.dialogues.front();
  if (speaker.dialogues.size() == 1 && !first.is_message())
    return open_from_here(ui, place_of_file(*first.file));
  const bool is_placed = object.file->format() == Format::map;
  open_from_here(ui, {Place::kSpeech,
                      is_placed ? address_of(ui.tree(), object) : std::string(object.object_name()),
                      first.file->origin()});
}

}  // namespace

const DialogueTester::Talk& DialogueTester::talk(const Ui& ui, const Speaker& speaker) {
  std::vector<std::string> said = said_;
  if (!typed_.empty()) said.push_back(typed_);
  const Dialogue& first = speaker.dialogues.front();
  return talk_.get(ui.snapshot(), {first.file, first.span.begin, start_, said}, [&] {
    Talk played{said, {}, questions_of(ui.tree(), speaker)};
    PlayerState player = start_;
    for (const auto& [code, step] : start_.quests.steps)
      reach_step(ui.tree(), player.quests, code, step);
    for (const std::string& words : said)
      played.exchanges.push_back(say_to(ui.tree(), speaker, words, player));
    return played;
  });
}

const PlacedRule* DialogueTester::answering(const Ui& ui, const Speaker& speaker) {
  const std::vector<Exchange>& exchanges = talk(ui, speaker).exchanges;
  return exchanges.empty() || !exchanges.back().answering ? nullptr : &*exchanges.back().answering;
}

void DialogueTester::try_rule(const DialogueRule& rule) {
  const std::string words = match_text(rule);
  const std::string_view first = trim(split(words, '|').front(), "^$");
  said_.emplace_back(first.starts_with('*') ? "hello" : first);
  typed_.clear();
  redraw_in(0);
}

void DialogueTester::draw_input() {
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4));
  const bool entered =
      ImGui::InputTextWithHint("##Say", with_icon(icon::kSay, "Try what a player says").c_str(),
                               &typed_, ImGuiInputTextFlags_EnterReturnsTrue);
  is_typing_ = ImGui::IsItemActive();
  if (entered && !typed_.empty()) {
    said_.push_back(std::exchange(typed_, ""));
    ImGui::SetKeyboardFocusHere(-1);
  }
  ImGui::SameLine(0, px(4));
  if (icon_button(icon::kRestore, "Start the talk over", !said_.empty())) said_.clear();
}

void DialogueTester::draw_patterns(const Speaker& speaker, const PlacedRule* answering) {
  const IdScope id("patterns");
  std::set<std::string> shown;
  for (const Dialogue& dialogue : speaker.dialogues) {
    for (const DialogueRule& rule : dialogue.rules) {
      const std::string pattern = match_text(rule);
      if (rule.include || !shown.insert(pattern).second) continue;
      const std::string_view doubt = dialogue.is_json ? "" : doubt_about_pattern(pattern);
      if (word_chip(doubt.empty() ? pattern : with_icon(icon::kWarning, pattern), shown.size() == 1,
                    answering != nullptr && match_text(answering->rule) == pattern, colours().dim))
        try_rule(rule);
      tooltip(doubt);
    }
  }
}

// The last comes first, so that the field stays where it is.
void DialogueTester::draw_exchanges(const Snapshot& tree, const Talk& talk) {
  if (talk.exchanges.empty())
    return dim_note(
        "The answer comes from the first rule that matches the words and whose conditions hold. "
        "Press Enter to say something more.");
  for (size_t turn = talk.exchanges.size(); turn-- > 0;) {
    const Exchange& exchange = talk.exchanges[turn];
    const bool is_last = turn + 1 == talk.exchanges.size();
    if (!is_last) gap(8);
    paragraph("You say: " + talk.said[turn], colours().dim, Font::caption);
    draw_answer(tree, exchange, is_last ? 0 : colours().dim);
    if (!is_last) continue;
    const std::vector<DialogueReply> replies =
        exchange.answering ? exchange.answering->rule.replies : std::vector<DialogueReply>();
    for (const DialogueReply& reply : replies) {
      const IdScope id(static_cast<int>(&reply - replies.data()));
      if (word_chip(reply.text.empty() ? reply.word : reply.text, &reply == replies.data(), false,
                    colours().accent)) {
        said_ = talk.said;
        try_rule({.matches = {reply.word}});
      }
      tooltip(reply.word + ": " + reply.text);
    }
    for (const std::string& note : exchange.notes)
      paragraph(note, colours().warning, Font::caption);
    for (const Exchange::PassedOver& each : exchange.passed_over)
      dim_note(passed_over_in_words(tree, each));
  }
}

void DialogueTester::draw(Ui& ui, const Speaker& speaker) {
  draw_player_settings(ui.tree(), talk(ui, speaker).questions, start_);
  draw_input();
  draw_exchanges(ui.tree(), talk(ui, speaker));
}

int DialogueTester::draw_in_form(Ui& ui, Record object) {
  const Speaker& speaker =
      speaker_.get(ui.snapshot(), object, [&] { return speaker_of(ui.tree(), object); });
  if (!speaker.has_rules()) return 0;
  if (std::exchange(speaker_name_, speaker.name) != speaker.name) said_.clear();
  const IdScope id("dialogue");
  // Trying changes nothing, so it works on what is read-only too.
  ImGui::PushItemFlag(ImGuiItemFlags_Disabled, false);
  ImGui::Indent(FormColumns().label);
  const bool can_be_named = object.file->format() == Format::map ||
                            object == ui.tree().find(Kind::archetype, object.object_name());
  if (can_be_named && button(with_icon(icon::kEdit, "Edit the dialog as rules")))
    open_rules_of(ui, object, speaker);
  draw(ui, speaker);
  // The answer may be below the fold.
  if (is_typing_ && !ImGui::IsItemVisible()) ImGui::SetScrollHereY(0.9F);
  const PlacedRule* lit = answering(ui, speaker);
  draw_patterns(speaker, lit);
  ImGui::Unindent(FormColumns().label);
  ImGui::PopItemFlag();
  return is_typing_ && lit != nullptr && lit->file == &object.file->whole()
             ? lit->file->line_number(lit->rule.span)
             : 0;
}

}  // namespace arcsmith
