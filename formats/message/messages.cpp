#include "formats/message/messages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/quest/quests.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

namespace {

// False if the file ends first.
bool read_book_text(BlockParser& lines, int message, Line text) {
  text.value = text.whole.finish();
  std::optional<Line> line = lines.next();
  for (; line && !lines.text(line->whole).starts_with("ENDMSG"); line = lines.next())
    text.whole.end = text.value.end = line->whole.end;
  lines.add(message, text);
  if (line) lines.close(message, *line);
  return line.has_value();
}

void add_knowledge(const Reference& here, std::string_view key, std::string_view subject,
                   std::string_view code, References& found) {
  constexpr auto kNone = Reference::Need::none;
  const std::string_view title = code.substr(code.rfind(':') + 1);
  if (subject == "monster:") found.push_back(here.to(Kind::archetype, code, key, kNone));
  if (subject == "message:") found.push_back(here.to(Kind::message, code, key, kNone));
  if (subject == "god:")
    found.push_back(
        here.loosely_to(Kind::archetype, code.substr(0, code.find(':')), key, matched_by::kGod));
  if (subject != "alchemy:" || title == "NONE" || title.empty()) return;
  found.push_back(here.to(Kind::artifact, title, key, kNone));
  found.back().items = {};
}

}  // namespace

Parsed parse_book_texts(std::string_view bytes) {
  BlockParser lines(bytes, false);
  int open = kNoRecord;
  std::string_view lacks = "TEXT";
  while (const std::optional<Line> line = lines.next_significant()) {
    const std::string_view text = trim_right(lines.text(line->whole));
    const auto is_key = [&](std::string_view key) { return text.starts_with(key); };
    if (open == kNoRecord && is_key("MSG")) {
      open = lines.open(*line);
    } else if (open != kNoRecord && text == "TEXT") {
      if (read_book_text(lines, open, *line)) open = kNoRecord;
      if (open != kNoRecord) lacks = "ENDMSG";
    } else if (open != kNoRecord &&
               std::ranges::any_of(std::array{"CHANCE ", "TITLE ", "QUEST ", "FACE "}, is_key)) {
      lines.add(open, *line);
    } else {
      lines.out().report("stray-line", line->whole,
                         fmt::format("the line stands {}; the server ignores it",
                                     open == kNoRecord ? "outside any 'MSG'" : "before 'TEXT'"));
    }
  }
  if (open != kNoRecord) {
    lines.out().report("unclosed-block", lines.out().blocks[open].opening,
                       fmt::format("the message has no '{}', which stops the server", lacks));
  }
  return std::move(lines.out());
}

void add_book_text_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    Reference here = reference_in_block(bytes, parsed, index, "message");
    for (const Line& line : parsed.blocks[index].lines) {
      const std::string_view key = line.key.in(bytes);
      const std::string_view value = trim(line.value.in(bytes));
      if (key == "TITLE" && here.holder_name.empty()) here.holder_name = value;
      if (key == "FACE") found.push_back(here.to(Kind::face, value, key, Reference::Need::in_play));
      if (key == "QUEST") add_quest_arguments(here, key, value, QuestArguments::advances, found);
    }
  }
}

void add_knowledge_references(const Reference& here, std::string_view key, std::string_view marker,
                              References& found) {
  const std::string_view subject = marker.substr(0, marker.find(':') + 1);
  for (const std::string_view code : words_of(marker.substr(subject.size()), "/"))
    add_knowledge(here, key, subject, code, found);
}

// The server writes these into a table of fixed size, without looking.
Parsed parse_attack_messages(std::string_view bytes) {
  constexpr int64_t kTypes = 21;
  constexpr int kLinesOfType = 20 * 3;
  Parsed out;
  LineReader reader(bytes);
  int lines = 0;
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    if (text.starts_with("TYPE:")) {
      const std::optional<int64_t> type = parse_integer(first_word(text.substr(5)));
      lines = 0;
      if (type && *type >= 0 && *type < kTypes) continue;
      out.report(
          "bad-value", line->whole,
          fmt::format("'TYPE:' takes 0 to {}; anything else can crash the server", kTypes - 1));
    } else if (++lines == kLinesOfType + 1) {
      out.report("stray-line", line->whole,
                 "a type has at most 20 messages of three lines; more can crash the server");
    }
  }
  return out;
}

}  // namespace arcsmith
