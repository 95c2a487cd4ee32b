#include "formats/quest/quests.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {

namespace {

constexpr std::array<BlockKey, 7> kQuestKeys = {
    {{"title"},
     {"face", BlockKey::Takes::name},
     {"parent", BlockKey::Takes::name},
     {"restart", BlockKey::Takes::numbers},
     {"is_system", BlockKey::Takes::numbers},
     {"description", BlockKey::Takes::lines, "end_description"},
     {"comment", BlockKey::Takes::lines, "end_comment"}}};
constexpr std::array<BlockKey, 3> kStepKeys = {
    {{"finishes_quest", BlockKey::Takes::nothing},
     {"description", BlockKey::Takes::lines, "end_description"},
     {"setwhen", BlockKey::Takes::lines, "end_setwhen"}}};

class QuestParser {
 public:
  explicit QuestParser(std::string_view bytes) : bytes_(bytes), lines_(bytes, false) {}

  Parsed run() && {
    while (const std::optional<Line> line = lines_.next()) {
      if (lines_.is_significant(*line)) {
        read_line(*line);
      } else if (step_ != kNoRecord) {
        report_gap(line->whole);
      }
    }
    leave_quest();
    for (const Block& block : lines_.out().blocks) {
      for (const Line& line : block.lines) {
        if (lines_.text(line.key) == "setwhen") check_conditions(line);
      }
    }
    return std::move(lines_.out());
  }

 private:
  void read_line(Line line) {
    const std::string_view key = lines_.text(line.key);
    if (key == "quest") {
      leave_quest();
      lines_.read(line, {key, BlockKey::Takes::name});
      quest_ = lines_.open(line);
    } else if (quest_ == kNoRecord) {
      lines_.report_stray(line, "stands outside any quest; the server ignores the line");
    } else if (key == "step") {
      leave_step();
      lines_.read(line, {key, BlockKey::Takes::numbers});
      step_ = lines_.open(line, quest_);
    } else if (key == "end_quest" || (key == "end_step" && step_ != kNoRecord)) {
      if (key == "end_quest") leave_step();
      lines_.read(line, {key, BlockKey::Takes::nothing});
      lines_.close(std::exchange(key == "end_quest" ? quest_ : step_, kNoRecord), line);
    } else if (step_ != kNoRecord) {
      lines_.read_into(step_, line, kStepKeys, "a step");
    } else {
      lines_.read_into(quest_, line, kQuestKeys, "a quest");
    }
  }

  void leave_step() {
    if (step_ != kNoRecord) lines_.report_unclosed(std::exchange(step_, kNoRecord), "end_step");
  }

  void leave_quest() {
    leave_step();
    if (quest_ != kNoRecord) lines_.report_unclosed(std::exchange(quest_, kNoRecord), "end_quest");
  }

  void report_gap(Span line) {
    lines_.out().report("stray-line", line,
                        "the server logs an error for an empty line or a comment in a step",
                        Severity::warning);
  }

  void check_conditions(const Line& setwhen) {
    for (const Line& condition : conditions_in(bytes_, setwhen)) {
      const std::string_view steps = lines_.text(condition.value);
      if (is_overfull(lines_.out()) || (read_steps(steps) && !steps.starts_with('='))) continue;
      lines_.out().report("bad-value", condition.whole,
                          "a condition is a quest's code and then N, A-B, <=N or 'finished'; the "
                          "server ignores this one");
    }
  }

  std::string_view bytes_;
  BlockParser lines_;
  int quest_ = kNoRecord;
  int step_ = kNoRecord;
};

void add_conditions(std::string_view bytes, const Reference& here, const Line& setwhen,
                    References& found) {
  for (const Line& condition : conditions_in(bytes, setwhen)) {
    const Reference quest = here.to(Kind::quest, condition.key.in(bytes), "setwhen",
                                    Reference::Need::in_play, Reference::Match::word);
    found.push_back(quest);
    if (!condition.value.empty())
      found.push_back(step_of(quest, condition.value.in(bytes), Reference::Match::steps));
  }
}

}  // namespace

Parsed parse_quests(std::string_view bytes) { return QuestParser(bytes).run(); }

void add_quest_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Block& block = parsed.blocks[index];
    const Reference here =
        reference_in_block(bytes, parsed, block.owner == kNoRecord ? index : block.owner, "quest");
    for (const Line& line : block.lines) {
      const std::string_view key = line.key.in(bytes);
      const std::string_view value = trim(line.value.in(bytes));
      if (value.empty()) continue;
      if (key == "parent") found.push_back(here.to(Kind::quest, value, key));
      if (key == "face") found.push_back(here.to(Kind::face, value, key, Reference::Need::in_play));
      if (key == "setwhen") add_conditions(bytes, here, line, found);
    }
  }
}

std::vector<Line> conditions_in(std::string_view bytes, const Line& setwhen) {
  std::vector<Line> conditions;
  LineReader reader(bytes.substr(0, setwhen.value.end));
  reader.seek(setwhen.value.begin);
  while (const auto line = reader.next_significant()) {
    const std::string_view code = first_word(line->text);
    conditions.push_back({line->whole, reader.span_of(code),
                          reader.span_of(trim(trim_left(line->text).substr(code.size())))});
  }
  return conditions;
}

std::optional<StepRange> read_steps(std::string_view text) {
  if (text == "finished") return StepRange{-1, -1};
  std::string_view first = text.substr(text.starts_with('=') ? 1 : 0);
  std::string_view last = first;
  if (text.starts_with("<=")) {
    first = "0";
    last = text.substr(2);
  } else if (const size_t dash = text.find('-'); dash != std::string_view::npos) {
    first = text.substr(0, dash);
    last = text.substr(dash + 1);
  }
  const std::optional<int64_t> from = parse_integer(first);
  const std::optional<int64_t> to = parse_integer(last);
  return from && to ? std::optional(StepRange{*from, *to}) : std::nullopt;
}

std::optional<StepRange> steps_of(const Reference& step) {
  std::optional<StepRange> range = read_steps(step.name);
  if (range && step.match == Reference::Match::at_least && parse_integer(step.name))
    range->last = Width().max();
  return range;
}

Reference step_of(const Reference& quest, std::string_view steps, Reference::Match match) {
  Reference step = quest.to(Kind::step, steps, quest.key, Reference::Need::in_play, match);
  step.quest = quest.name;
  return step;
}

void add_quest_arguments(const Reference& here, std::string_view key, std::string_view arguments,
                         QuestArguments form, References& found) {
  const std::vector<std::string_view> words = words_of(arguments);
  if (words.empty()) return;
  const Reference quest =
      here.to(Kind::quest, words[0], key, Reference::Need::in_play, Reference::Match::word);
  found.push_back(quest);
  for (size_t i = 1; i < words.size(); ++i) {
    if (form == QuestArguments::connects && i == 2)
      return found.push_back(here.to(Kind::group, words[i], key, Reference::Need::none));
    const size_t arrow =
        form == QuestArguments::advances ? words[i].find('>') : std::string_view::npos;
    found.push_back(step_of(
        quest, words[i].substr(0, arrow),
        form == QuestArguments::until ? Reference::Match::at_least : Reference::Match::steps));
    if (arrow != std::string_view::npos)
      found.push_back(step_of(quest, words[i].substr(arrow + 1), Reference::Match::name));
  }
}

}  // namespace arcsmith
