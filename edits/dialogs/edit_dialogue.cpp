#include "edits/dialogs/edit_dialogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "base/diff.hpp"
#include "base/text.hpp"
#include "edits/maps/edit_map.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/dialog/json_text.hpp"
#include "formats/dialog/plain_dialog.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/splices/json_edit.hpp"
#include "world/fields/field_value.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 4> kKeysOfRuleLists = {"msg", "pre", "post", "replies"};
constexpr std::array<std::string_view, 4> kNounsOfRuleLists = {"an answer", "a condition",
                                                               "an effect", "a reply"};
constexpr std::array<std::string_view, 6> kOrderInRule = {"match", "include", "pre",
                                                          "post",  "msg",     "replies"};

// Refuses a dialog whose text is not clear, and a message that would grow too long.
template <typename MakeSplices>
Result<Change> dialogue_change(const Dialogue& dialogue, std::string label,
                               const MakeSplices& make) {
  const File& file = *dialogue.file;
  if (const auto problem =
          dialogue.is_json ? read_json_pieces(file.bytes(), dialogue.span).problem : std::nullopt)
    return Error{fmt::format("{}:{}: {}; mend that first", file.path(),
                             file.line_number(problem->span), problem->message)};
  Result<Splices> splices = make();
  if (!splices) return splices.error();
  size_t size = dialogue.span.size();
  for (const Splice& each : *splices) size += each.bytes.size() - each.span.size();
  if (dialogue.is_message() && size > std::max<size_t>(kMaxTextBytes, dialogue.span.size()))
    return Error{fmt::format(
        "msg holds at most {} bytes, and this dialog would have {}; a file of its own holds more",
        kMaxTextBytes, size)};
  return Change(std::move(label)).edit(file, std::move(*splices));
}

// An empty alternative would answer everything.
Result<std::vector<std::string>> json_matches_of(std::string_view typed) {
  const std::vector<std::string_view> words = words_of(typed, "|");
  if (trim(typed, " |").empty()) return Error{"a rule needs words to answer, or * for anything"};
  return std::vector<std::string>(words.begin(), words.end());
}

// One JSON rule as it is written.
class JsonRuleText {
 public:
  JsonRuleText(const Dialogue& dialogue, size_t rule)
      : bytes_(dialogue.file->bytes()),
        rule_(read_json_pieces(bytes_, dialogue.rules[rule].span).root) {}

  Result<Splices> put_texts(std::string_view key, const std::vector<std::string>& texts) const {
    if (rule_.member(key).is != JsonPiece::Is::list) return put_member(key, json_list_of(texts));
    return put_json_texts(bytes_, rule_.member(key), texts);
  }

  Result<Splices> put_first_text(std::string_view key, std::string_view text) const {
    const JsonPiece& first = rule_.member(key).item(0);
    if (first.is == JsonPiece::Is::missing) return put_texts(key, {std::string(text)});
    return Splices{{first.whole, quoted_json_text(text)}};
  }

  Result<Splices> put_entry(std::string_view key, size_t index,
                            const std::vector<std::string>& words) const {
    const JsonPiece& list = rule_.member(key);
    const std::string text = key == "msg" ? quoted_json_text(words.front()) : json_list_of(words);
    if (list.is == JsonPiece::Is::text && key == "msg" && index > 0)
      return put_member(key, fmt::format("[{}, {}]", list.whole.in(bytes_), text));
    if (list.is != JsonPiece::Is::list) return put_member(key, "[" + text + "]");
    const JsonPiece& old = list.item(index);
    if (old.is == JsonPiece::Is::missing)
      return Splices{insert_json_item(bytes_, list, index, text)};
    if (old.is == JsonPiece::Is::list && key != "msg") return put_json_texts(bytes_, old, words);
    if (key == "msg" && unescaped_json_text(old.text) == words.front()) return Splices();
    return Splices{{old.whole, text}};
  }

  Splices remove_entry(std::string_view key, size_t index) const {
    return {remove_json_item(bytes_, rule_.member(key), index)};
  }

 private:
  Result<Splices> put_member(std::string_view key, std::string value) const {
    if (rule_.is != JsonPiece::Is::object) return Error{"this rule is not between { and }"};
    if (const JsonPiece& old = rule_.member(key); old.is != JsonPiece::Is::missing)
      return Splices{{old.whole, std::move(value)}};
    const auto later = std::ranges::find_first_of(
        rule_.items, std::span(std::ranges::find(kOrderInRule, key), kOrderInRule.end()), {},
        &JsonPiece::key);
    return Splices{insert_json_item(bytes_, rule_, later - rule_.items.begin(),
                                    json_member_like(bytes_, rule_, key, value))};
  }

  std::string_view bytes_;
  JsonPiece rule_;
};

Result<std::string> plain_pattern_of(const File& file, std::string_view typed) {
  if (trim(typed).empty()) return Error{"a rule needs words to answer, or * for anything"};
  if (const Result<> plain = check_single_line("@match", typed); !plain) return plain.error();
  return in_encoding_of(file, typed);
}

Result<std::string> plain_answer_of(const File& file, std::string_view typed) {
  for (const std::string_view line : words_of(typed, "\r\n")) {
    if (line.starts_with("@match ") || kind_of_plain_line(line) != PlainLine::text)
      return Error{fmt::format("a line that starts with '{}' would be no part of the answer",
                               first_word(line))};
  }
  const Result<std::string> lines = spell_lines("endmsg", trim(typed, "\r\n"));
  return lines ? in_encoding_of(file, *lines) : lines;
}

// One "@match" block as it is written.
class PlainRuleText {
 public:
  PlainRuleText(const Dialogue& dialogue, size_t rule)
      : file_(*dialogue.file),
        block_(read_plain_dialog(file_.bytes(), dialogue.rules[rule].span).answers.front()) {}

  Span pattern() const { return block_.match.value; }

  std::vector<Span> lines_of(RuleList list) const {
    std::vector<Span> spans;
    for (const Line& line : block_.lines) {
      const PlainLine is = kind_of_plain_line(file_.text(line.whole));
      const RuleList other = is == PlainLine::identify ? RuleList::effects : RuleList::replies;
      if ((is == PlainLine::text ? RuleList::answers : other) == list) spans.push_back(line.whole);
    }
    return spans;
  }

  Result<Splices> put_entry(RuleList list, size_t index,
                            const std::vector<std::string>& words) const {
    if (list == RuleList::answers && index == 0) return put_answer(words.front());
    Result<std::string> line = std::string("@identify\n");
    if (list == RuleList::replies) {
      line = reply_line(words);
    } else if (list != RuleList::effects || words.front() != "identify") {
      return Error{
          "only a JSON dialog has conditions, such effects, and several answers to a rule"};
    }
    if (!line) return line.error();
    const std::vector<Span> old = lines_of(list);
    if (index < old.size()) return splices_for_lines(file_.bytes(), old[index], *line);
    return Splices{insert_lines(file_.bytes(), block_.whole.end, *line)};
  }

 private:
  Result<std::string> reply_line(const std::vector<std::string>& words) const {
    const DialogueCall reply{words};
    if (reply.word(0).empty() || reply.word(0) != first_word(reply.word(0)))
      return Error{"what the player says in a reply is one word"};
    const std::string line = fmt::format("{} {} {}", reply.word(2) == "2" ? "@question" : "@reply",
                                         reply.word(0), reply.word(1));
    if (const Result<> plain = check_single_line("a reply", line); !plain) return plain.error();
    return in_encoding_of(file_, std::string(trim_right(line)) + "\n");
  }

  Result<Splices> put_answer(std::string_view typed) const {
    const Result<std::string> lines = plain_answer_of(file_, typed);
    if (!lines) return lines.error();
    const std::vector<Span> old = lines_of(RuleList::answers);
    if (old.empty()) return Splices{insert_lines(file_.bytes(), block_.match.whole.end, *lines)};
    // Replies that stand amid the answer come after it.
    const Span whole{old.front().begin, old.back().end};
    std::string text = *lines;
    for (const Line& line : block_.lines) {
      if (whole.contains(line.whole.begin) && std::ranges::count(old, line.whole) == 0)
        text.append(trim_right(file_.text(line.whole), "\r\n")).append("\n");
    }
    return splices_for_lines(file_.bytes(), whole, text);
  }

  const File& file_;
  PlainAnswer block_;
};

Result<Splices> insert_json_rule(const Dialogue& dialogue, size_t position, std::string_view match,
                                 std::string_view answer) {
  const std::string_view bytes = dialogue.file->bytes();
  const JsonDialog json = read_json_dialog(bytes, dialogue.span);
  const JsonPiece& rules = json.root.member("rules");
  if (rules.is != JsonPiece::Is::list) return Error{R"(the dialog has no list of "rules")"};
  const Result<std::vector<std::string>> matches = json_matches_of(match);
  if (!matches) return matches.error();
  const JsonPiece& model =
      rules.item(position > 0 ? std::min(position, rules.items.size()) - 1 : 0);
  return Splices{insert_json_item(
      bytes, rules, position,
      json_object_like(
          bytes, model,
          {json_member_like(bytes, model, "match", json_list_of(*matches)),
           json_member_like(bytes, model, "msg", json_list_of({std::string(answer)}))}))};
}

Result<Splices> insert_plain_rule(const Dialogue& dialogue, size_t position, std::string_view match,
                                  std::string_view answer) {
  const File& file = *dialogue.file;
  const Result<std::string> pattern = plain_pattern_of(file, match);
  const Result<std::string> lines = pattern ? plain_answer_of(file, answer) : pattern;
  if (!lines) return lines.error();
  const uint32_t offset =
      position < dialogue.rules.size() ? dialogue.rules[position].span.begin : dialogue.span.end;
  return Splices{
      insert_lines(file.bytes(), offset, fmt::format("@match {}\n{}", *pattern, *lines))};
}

}  // namespace

size_t size_of_list(const DialogueRule& rule, RuleList list) {
  return std::array{rule.answers.size(), rule.conditions.size(), rule.effects.size(),
                    rule.replies.size()}
      .at(static_cast<size_t>(list));
}

std::string match_text(const DialogueRule& rule) {
  return rule.include.value_or(join(rule.matches, "|"));
}

Result<Change> set_rule_match(const Dialogue& dialogue, size_t rule, std::string_view typed) {
  return dialogue_change(
      dialogue, fmt::format("Set what rule {} answers", rule + 1), [&]() -> Result<Splices> {
        if (typed == match_text(dialogue.rules[rule])) return Splices();
        if (dialogue.rules[rule].include) {
          if (trim(typed).empty()) return Error{"the rule needs a file to include"};
          return JsonRuleText(dialogue, rule).put_first_text("include", trim(typed));
        }
        if (dialogue.is_json) {
          const Result<std::vector<std::string>> matches = json_matches_of(typed);
          return matches ? JsonRuleText(dialogue, rule).put_texts("match", *matches)
                         : matches.error();
        }
        const Result<std::string> pattern = plain_pattern_of(*dialogue.file, typed);
        if (!pattern) return pattern.error();
        return Splices{{PlainRuleText(dialogue, rule).pattern(), *pattern}};
      });
}

Result<Change> put_rule_entry(const Dialogue& dialogue, size_t rule, RuleList list, size_t index,
                              const std::vector<std::string>& words) {
  const auto which = static_cast<size_t>(list);
  const std::string_view noun = kNounsOfRuleLists.at(which);
  if (words.empty() || (words.front().empty() && list != RuleList::answers))
    return Error{fmt::format("{} needs a first word", noun)};
  if (dialogue.rules[rule].include && list != RuleList::conditions)
    return Error{"a rule that includes a file has only conditions"};
  const bool adds = index >= size_of_list(dialogue.rules[rule], list);
  return dialogue_change(
      dialogue, fmt::format("{} {} of rule {}", adds ? "Add" : "Edit", noun, rule + 1), [&] {
        return dialogue.is_json ? JsonRuleText(dialogue, rule)
                                      .put_entry(kKeysOfRuleLists.at(which), index, words)
                                : PlainRuleText(dialogue, rule).put_entry(list, index, words);
      });
}

Result<Change> remove_rule_entry(const Dialogue& dialogue, size_t rule, RuleList list,
                                 size_t index) {
  const auto which = static_cast<size_t>(list);
  const size_t size = size_of_list(dialogue.rules[rule], list);
  if (index >= size) return Error{fmt::format("rule {} has only {} of those", rule + 1, size)};
  if (list == RuleList::answers && size == 1)
    return Error{"a rule needs an answer, if only an empty one"};
  return dialogue_change(
      dialogue, fmt::format("Remove {} of rule {}", kNounsOfRuleLists.at(which), rule + 1), [&] {
        return dialogue.is_json
                   ? JsonRuleText(dialogue, rule).remove_entry(kKeysOfRuleLists.at(which), index)
                   : Splices{{PlainRuleText(dialogue, rule).lines_of(list)[index], ""}};
      });
}

size_t place_for_new_rule(const Dialogue& dialogue) {
  size_t place = dialogue.rules.size();
  while (place > 0 && !dialogue.rules[place - 1].include &&
         match_text(dialogue.rules[place - 1]).starts_with('*'))
    --place;
  return place;
}

Result<Change> add_rule(const Dialogue& dialogue, size_t position, std::string_view match,
                        std::string_view answer) {
  return dialogue_change(dialogue, fmt::format("Add a rule for {}", match), [&] {
    return (dialogue.is_json ? insert_json_rule : insert_plain_rule)(dialogue, position, match,
                                                                     answer);
  });
}

Result<Change> remove_rule(const Dialogue& dialogue, size_t rule) {
  return dialogue_change(dialogue, fmt::format("Remove rule {}", rule + 1), [&] {
    const std::string_view bytes = dialogue.file->bytes();
    if (!dialogue.is_json) return Splices{{dialogue.rules[rule].span, ""}};
    return Splices{
        remove_json_item(bytes, read_json_dialog(bytes, dialogue.span).root.member("rules"), rule)};
  });
}

Result<Change> move_rule(const Dialogue& dialogue, size_t rule, size_t position) {
  const std::vector<DialogueRule>& rules = dialogue.rules;
  position = std::min(position, rules.size() - 1);
  return dialogue_change(
      dialogue, fmt::format("Move rule {} to place {}", rule + 1, position + 1), [&] {
        std::vector<size_t> order(rules.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase(order, rule);
        order.insert(order.begin() + static_cast<ptrdiff_t>(position), rule);
        Splices splices;
        for (size_t place = 0; place < rules.size(); ++place) {
          if (order[place] != place)
            splices.push_back(
                {rules[place].span, std::string(dialogue.file->text(rules[order[place]].span))});
        }
        return splices;
      });
}

std::string with_dialog_suffix(std::string_view typed) {
  return fmt::format("{}{}", trim(typed), trim(typed).ends_with(".msg") ? "" : ".msg");
}

Result<Change> create_dialog(const Snapshot& tree, std::string_view path) {
  const Result<Origin> origin = origin_among_maps(tree, with_dialog_suffix(path), Format::dialog);
  if (!origin) return origin.error();
  const std::string_view name = std::string_view(origin->path).substr(0, origin->path.rfind('.'));
  return Change(fmt::format("Make the dialog /{}", origin->path))
      .create(
          *origin, Format::dialog,
          fmt::format("{{\n  \"location\": {},\n  \"rules\": [\n    {{\n      \"match\": [\"*\"],\n"
                      "      \"msg\": [\"Hello.\"]\n    }}\n  ]\n}}\n",
                      quoted_json_text(name)));
}

}  // namespace arcsmith
