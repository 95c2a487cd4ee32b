#include "world/quests/quests.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

namespace {

std::string joined_lines(Record block, std::string_view key) {
  std::string text = replace_all(block_value(block, key), "\r\n", "\n");
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

QuestStep quest_step_of(Record record) {
  const File& file = *record.file;
  QuestStep step{record, read_integer(file.text(record.block().name)),
                 joined_lines(record, "description"),
                 file.last_line(record.block().lines, "finishes_quest") != nullptr};
  for (const Line& line : record.block().lines) {
    if (file.text(line.key) != "setwhen") continue;
    for (const Line& condition : conditions_in(file.bytes(), line)) {
      const std::string_view text = file.text(condition.value);
      if (const std::optional<StepRange> steps = read_steps(text); steps && !text.starts_with('='))
        step.set_when.push_back({file.text(condition.key), *steps});
    }
  }
  return step;
}

}  // namespace

const QuestStep* Quest::step(int64_t number) const {
  const auto found = std::ranges::find(steps, number, &QuestStep::number);
  return found == steps.end() ? nullptr : &*found;
}

Quest quest_of(Record record) {
  Quest quest{.record = record,
              .code = record.file->text(record.block().name),
              .title = block_value(record, "title"),
              .description = joined_lines(record, "description"),
              .comment = joined_lines(record, "comment"),
              .face = block_value(record, "face"),
              .parent = block_value(record, "parent"),
              .restart = read_integer(block_value(record, "restart")),
              .is_system = read_integer(block_value(record, "is_system")) != 0};
  if (quest.face.empty()) quest.face = "quest_generic.111";
  for (const int step : record.block().children)
    quest.steps.push_back(quest_step_of(record.with(step)));
  return quest;
}

std::vector<Quest> quests_of(const Snapshot& tree) {
  std::vector<Quest> quests;
  for (const NamedRecord& each : tree.winners(Kind::quest)) quests.push_back(quest_of(each.record));
  std::ranges::sort(quests, {}, &Quest::code);
  return quests;
}

References step_references(const Snapshot& tree, std::string_view code) {
  References found;
  const auto is_its_step = [&](const Reference& each) {
    return each.kind == Kind::step && each.quest == code;
  };
  visit_uses(tree, {Kind::quest, std::string(code)}, [&](const std::vector<Use>& uses) {
    std::ranges::copy(references_in(tree, *uses.front().reference.file, is_its_step),
                      std::back_inserter(found));
  });
  return found;
}

}  // namespace arcsmith
