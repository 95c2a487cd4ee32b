#include "edits/blocks/edit_quest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "edits/blocks/edit_block.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/records/record_text.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {

int64_t next_step_number(Record quest) {
  int64_t highest = 0;
  for (const QuestStep& step : quest_of(quest).steps)
    highest = std::max(highest, Width().wrap(step.number));
  return highest / 10 * 10 + 10;
}

Result<Change> add_quest_step(Record quest, int64_t number) {
  if (const Result<> whole = check_block_is_whole(quest); !whole) return whole.error();
  const Quest now = quest_of(quest);
  if (number < 1 || !Width().holds(number))
    return Error{fmt::format("a step is a number from 1 to {}", Width().max())};
  if (now.step(number) != nullptr)
    return Error{fmt::format("{} has a step {} already", now.code, number)};
  const auto higher =
      std::ranges::find_if(now.steps, [&](const QuestStep& each) { return each.number > number; });
  Span place =
      now.steps.empty() ? quest.block().closing : now.steps.back().record.block().closing.finish();
  if (higher != now.steps.end())
    place = with_comments_above(*quest.file, higher->record.block().whole());
  return Change(fmt::format("Add step {} to {}", number, now.code))
      .edit(
          *quest.file,
          {insert_lines(quest.file->bytes(), place.begin,
                        fmt::format("step {}\ndescription\nend_description\nend_step\n", number))});
}

Result<Change> remove_quest_step(Record step) {
  if (const Result<> whole = check_block_is_whole(step); !whole) return whole.error();
  const File& file = *step.file;
  return Change(fmt::format("Remove step {} of {}", file.text(step.block().name),
                            file.text(step.with(step.block().owner).block().name)))
      .replace(file, step.block().whole(), "");
}

Result<Change> create_quest(const Snapshot& tree, std::string_view code, std::string_view path) {
  if (code.empty() || code.starts_with('/') ||
      std::ranges::any_of(code, [](char c) { return c <= ' ' || c >= 127; }))
    return Error{fmt::format("a quest's code is one word, such as town/Rats, not '{}'", code)};
  if (tree.find(Kind::quest, code))
    return Error{fmt::format("a quest has the code '{}' already", code)};
  const Result<Origin> origin = origin_among_maps(
      tree, path.empty() ? fmt::format("{}.quests", code) : std::string(path), Format::quests);
  if (!origin) return origin.error();
  Change change(fmt::format("Make the quest {}", code));
  const Result<> added = add_to_file(
      tree, *origin, Format::quests,
      fmt::format("quest {}\ntitle {}\ndescription\nend_description\n"
                  "step 10\ndescription\nend_description\nend_step\n"
                  "step 20\nfinishes_quest\ndescription\nend_description\nend_step\nend_quest\n",
                  code, file_name_of(code)),
      change);
  if (!added) return added.error();
  return change;
}

}  // namespace arcsmith
