#include "formats/dialog/json_dialog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/message/messages.hpp"
#include "formats/quest/quests.hpp"

namespace arcsmith {

namespace {

using PieceIs = JsonPiece::Is;

void report_shape(JsonDialog& dialog, const JsonPiece& piece, std::string message) {
  const Span start{piece.whole.begin, std::min(piece.whole.begin + 1, piece.whole.end)};
  dialog.problems.push_back({kDialogSyntaxRule, Severity::error, start, std::move(message)});
}

void check_list_of_rule(JsonDialog& dialog, const JsonPiece& list) {
  const auto is_text = [](const JsonPiece& each) { return each.is == PieceIs::text; };
  const auto is_call = [&](const JsonPiece& each) {
    return each.is == PieceIs::list && is_text(each.item(0));
  };
  const bool is_list = list.is == PieceIs::list;
  if (list.key == "match" || list.key == "msg" || list.key == "include") {
    if (!is_list || !std::ranges::all_of(list.items, is_text))
      report_shape(dialog, list, fmt::format(R"("{}" must be a list of texts: ["..."])", list.key));
  } else if (list.key == "pre" || list.key == "post" || list.key == "replies") {
    if (!is_list || !std::ranges::all_of(list.items, is_call))
      report_shape(dialog, list,
                   fmt::format(R"("{}" must be a list of lists: [["...", "..."]])", list.key));
  }
}

void check_shape_of_dialog(JsonDialog& dialog) {
  if (dialog.root.member("rules").is != PieceIs::list)
    return report_shape(dialog, dialog.root, R"(a dialog needs a list of "rules")");
  for (const JsonPiece& rule : dialog.rules()) {
    const auto has = [&](std::string_view key) { return rule.member(key).is != PieceIs::missing; };
    if (!has("include") && !(has("match") && has("msg")))
      report_shape(dialog, rule, R"(a rule needs "match" and "msg", or else "include")");
    for (const JsonPiece& list : rule.items) check_list_of_rule(dialog, list);
  }
}

// `call` is [VERB, ARGUMENT...], and `when` is "pre" or "post".
void add_call_references(const Reference& here, std::string_view when, const JsonPiece& call,
                         References& found) {
  constexpr auto kInPlay = Reference::Need::in_play;
  const std::string_view verb = call.item(0).text;
  const std::string_view first = call.item(1).text;
  if (!verb.empty())
    found.push_back(here.to(Kind::script, verb, when, kInPlay, Reference::Match::verb));
  if (first.empty()) return;
  if (verb == "quest" || verb == "questdone") {
    const Reference quest = here.to(Kind::quest, first, verb, kInPlay);
    found.push_back(quest);
    if (const std::string_view steps = call.item(2).text; !steps.empty() && verb == "quest")
      found.push_back(step_of(
          quest, steps, when == "post" ? Reference::Match::name : Reference::Match::at_least));
  } else if (verb == "archininventory") {
    found.push_back(here.to(Kind::archetype, first, verb, kInPlay));
  } else if (verb == "item" || verb == "giveitem" || verb == "givecontents" || verb == "takeitem") {
    if (first != "money")
      found.push_back(
          here.loosely_to(Kind::archetype, first, verb, kCarriedItem, Reference::Match::loose));
  } else if (verb == "connection") {
    found.push_back(here.to(Kind::group, first, verb, Reference::Need::none));
  } else if (verb == "animate") {
    found.push_back(here.to(Kind::script, first, verb, kInPlay, Reference::Match::rooted));
  } else if (verb == "knowledgeknown" || verb == "giveknowledge") {
    add_knowledge_references(here, verb, first, found);
  }
}

}  // namespace

JsonDialog read_json_dialog(std::string_view bytes, Span span) {
  JsonReading reading = read_json_pieces(bytes, span);
  JsonDialog dialog{std::move(reading.root)};
  if (reading.problem) {
    dialog.problems.push_back(std::move(*reading.problem));
  } else {
    check_shape_of_dialog(dialog);
  }
  return dialog;
}

JsonDialog read_json_dialog(std::string_view bytes) {
  return read_json_dialog(bytes, {LineReader(bytes).offset(), static_cast<uint32_t>(bytes.size())});
}

void add_json_dialog_references(const JsonDialog& dialog, const Reference& here,
                                References& found) {
  const auto include = here.object == kNoRecord ? Reference::Match::path : Reference::Match::rooted;
  for (const JsonPiece& rule : dialog.rules()) {
    // The game reads only the first.
    auto need = Reference::Need::in_play;
    for (const JsonPiece& file : rule.member("include").items) {
      if (!file.text.empty())
        found.push_back(here.to(Kind::dialog, file.text, "include", need, include));
      need = Reference::Need::none;
    }
    for (const std::string_view when : {"pre", "post"}) {
      const JsonPiece& calls = rule.member(when);
      // A list of calls that lacks its outer brackets is reported, and read as it is meant.
      if (calls.item(0).is == PieceIs::text) add_call_references(here, when, calls, found);
      for (const JsonPiece& call : calls.items) add_call_references(here, when, call, found);
    }
  }
}

Parsed parse_dialog_file(std::string_view bytes) {
  Parsed out;
  const Span all{LineReader(bytes).offset(), static_cast<uint32_t>(bytes.size())};
  if (auto problem = read_json_pieces(bytes, all).problem)
    out.problems.push_back(std::move(*problem));
  if (bytes.starts_with(kByteOrderMark)) {
    out.report("bad-whitespace", {0, 3},
               "the file starts with a byte order mark, so the game cannot read it; save it "
               "without one");
  }
  return out;
}

void add_dialog_file_references(std::string_view bytes, const Parsed& /*parsed*/,
                                References& found) {
  add_json_dialog_references(read_json_dialog(bytes), {.holder_noun = "dialog"}, found);
}

}  // namespace arcsmith
