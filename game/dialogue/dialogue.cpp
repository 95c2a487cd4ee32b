#include "game/dialogue/dialogue.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/dialog/json_text.hpp"
#include "formats/dialog/plain_dialog.hpp"
#include "formats/map/map_paths.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/hooks.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

// A lone text is read as the list that it is meant to be in.
std::vector<std::string> texts_of_piece(const JsonPiece& list) {
  if (list.is == JsonPiece::Is::text) return {unescaped_json_text(list.text)};
  std::vector<std::string> texts;
  texts.reserve(list.items.size());
  for (const JsonPiece& item : list.items) texts.push_back(unescaped_json_text(item.text));
  return texts;
}

std::vector<DialogueCall> calls_of_piece(const JsonPiece& list) {
  std::vector<DialogueCall> calls;
  calls.reserve(list.items.size());
  for (const JsonPiece& call : list.items)
    calls.push_back({texts_of_piece(call),
                     std::ranges::count(call.items, JsonPiece::Is::word, &JsonPiece::is) > 0});
  return calls;
}

void read_json_rules(Dialogue& dialogue) {
  const JsonDialog json = read_json_dialog(dialogue.file->bytes(), dialogue.span);
  dialogue.fault = read_json_pieces(dialogue.file->bytes(), dialogue.span).problem;
  const auto lacks = [](const JsonPiece& piece, std::string_view key) {
    return piece.member(key).is == JsonPiece::Is::missing;
  };
  bool is_incomplete = lacks(json.root, "rules");
  for (const JsonPiece& piece : json.rules()) {
    DialogueRule rule{piece.whole, texts_of_piece(piece.member("match")),
                      texts_of_piece(piece.member("msg")), calls_of_piece(piece.member("pre")),
                      calls_of_piece(piece.member("post"))};
    for (const DialogueCall& reply : calls_of_piece(piece.member("replies")))
      rule.replies.push_back(
          {std::string(reply.word(0)), std::string(reply.word(1)), std::string(reply.word(2))});
    if (lacks(piece, "include")) {
      is_incomplete |= lacks(piece, "match") || lacks(piece, "msg");
    } else {
      rule.include = DialogueCall{texts_of_piece(piece.member("include"))}.word(0);
    }
    dialogue.rules.push_back(std::move(rule));
  }
  if (is_incomplete && !json.problems.empty()) dialogue.fault = json.problems.front();
}

DialogueRule plain_rule_of(const File& file, const PlainAnswer& block) {
  DialogueRule rule{block.whole, {std::string(file.text(block.match.value))}, {""}};
  std::string& answer = rule.answers.front();
  uint32_t read = block.match.whole.end;
  for (const Line& line : block.lines) {
    const std::string_view value = file.text(line.value);
    const std::string_view word = value.substr(0, value.find(' '));
    const PlainLine is = kind_of_plain_line(file.text(line.whole));
    if (is == PlainLine::identify) {
      rule.effects.push_back({{"identify"}});
    } else if (is != PlainLine::text) {
      rule.replies.push_back({std::string(word),
                              std::string(value.substr(std::min(word.size() + 1, value.size()))),
                              is == PlainLine::reply ? "1" : "2"});
    } else {
      // Nobody hears the empty lines between, but a form has to keep them.
      const auto empty = std::ranges::count(file.text({read, line.whole.begin}), '\n');
      if (!answer.empty()) answer.append(empty + 1, '\n');
      answer.append(trim_right(file.text(line.whole), "\r\n"));
    }
    read = line.whole.end;
  }
  return rule;
}

}  // namespace

Dialogue read_dialogue(const File& file, Span span) {
  Dialogue dialogue{&file.whole(), span};
  dialogue.is_json = !dialogue.is_message() || is_json_dialog(file.text(span));
  if (dialogue.is_json) {
    read_json_rules(dialogue);
  } else {
    for (const PlainAnswer& block : read_plain_dialog(file.bytes(), span).answers)
      dialogue.rules.push_back(plain_rule_of(file, block));
  }
  return dialogue;
}

Dialogue read_dialogue(const File& file) {
  return read_dialogue(
      file, {LineReader(file.bytes()).offset(), static_cast<uint32_t>(file.bytes().size())});
}

std::string included_path(const Dialogue& dialogue, const DialogueRule& rule) {
  return resolve_map_path(dialogue.is_message() ? "/" : dialogue.file->game_path(),
                          rule.include.value_or(""));
}

bool Speaker::has_rules() const {
  return std::ranges::any_of(
      dialogues, [](const Dialogue& each) { return each.is_json || !each.rules.empty(); });
}

Speaker speaker_of(const Snapshot& tree, Record object) {
  const Glance glance(tree, object);
  Speaker speaker{std::string(glance.shown_name()),
                  face_of(tree, object, load_without_inventory(tree, object))};
  if (const std::optional<DialogPlace> json = json_dialog_of(tree, object))
    speaker.dialogues.push_back(read_dialogue(*json->file, json->span));
  const Record writer = glance.own_line("msg") != nullptr ? object : glance.archetype();
  const Line* msg = writer ? Glance(tree, writer).own_line("msg") : nullptr;
  if (msg != nullptr && !is_json_dialog(writer.file->text(msg->value)))
    speaker.dialogues.push_back(read_dialogue(*writer.file, msg->value));
  return speaker;
}

Result<Speaker> find_speaker(const Snapshot& tree, std::string_view name) {
  const std::string path = resolve_map_path("/", name);
  if (const Record dialog = tree.find(Kind::dialog, path))
    return Speaker{.dialogues = {read_dialogue(*dialog.file)}};
  if (name.ends_with(".msg"))
    return Error{tree.maps_are_loaded() ? unknown_name_message(tree, Kind::dialog, path)
                                        : "a dialog's file is among the maps, and none are open"};
  if (!is_map_address(name)) {
    const Result<Record> archetype = find_or_suggest(tree, Kind::archetype, name);
    if (!archetype) return archetype.error();
    return speaker_of(tree, *archetype);
  }
  const Result<AddressedObject> object = object_at(tree, name);
  if (!object) return object.error();
  return speaker_of(tree, object->record);
}

}  // namespace arcsmith
