#include "edits/blocks/edit_block.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/quest/quests.hpp"
#include "formats/splices/keyed_lines.hpp"
#include "world/fields/field_value.hpp"

namespace arcsmith {
namespace {

using FieldTakes = BlockField::Takes;

// clang-format off
constexpr auto kQuestFields = std::to_array<BlockField>({
    {"title", "Title", FieldTakes::text, "What players see in their list of quests."},
    {"face", "Picture", FieldTakes::name, "Shown beside the title.", Kind::face},
    {"description", "Description", FieldTakes::lines, "What the quest is about, for players."},
    {"comment", "Comment", FieldTakes::lines, "For authors. Players never see it."},
    {"parent", "Part of", FieldTakes::name, "The quest under which this one is listed.", Kind::quest},
    {"restart", "Can be redone", FieldTakes::flag, "Once it is finished, it counts as not started."},
    {"is_system", "Hidden", FieldTakes::flag, "It is not listed for players."}});

constexpr auto kStepFields = std::to_array<BlockField>({
    {"finishes_quest", "Finishes the quest", FieldTakes::bare_flag, "Reaching this step completes the quest."},
    {"description", "Description", FieldTakes::lines, "What the player's journal says at this step."},
    {"setwhen", "Reached when", FieldTakes::lines,
     "The quest moves up to this step by itself once all lines hold. Each is a quest's code and then N, A-B, <=N or 'finished'."}});

constexpr auto kFormulaFields = std::to_array<BlockField>({
    {"Object", "As artifact", FieldTakes::name, "The artifact that is put on what it makes.", Kind::artifact},
    {"arch", "Makes", FieldTakes::names, "Of several, one is picked. A tool makes the first.", Kind::archetype},
    {"trans", "Transmutes", FieldTakes::flag, "An ingredient of that archetype becomes the product, and keeps its bonuses."},
    {"yield", "Most made at once", FieldTakes::number, "The most that one batch makes of an item that stacks."},
    {"chance", "Chance in books", FieldTakes::number, "Its weight among the formulae in random books. With 0 it is in none."},
    {"diff", "Difficulty", FieldTakes::number, "The level of the skill at which half of all tries succeed."},
    {"min_level", "Minimum level", FieldTakes::number, "Below this level of the skill, nobody may try."},
    {"exp", "Experience", FieldTakes::number, "What a success gives."},
    {"skill", "Skill", FieldTakes::name, "The skill that makes it."},
    {"cauldron", "Made in", FieldTakes::name, "The container that the ingredients go into.", Kind::archetype},
    {"tool", "Tools", FieldTakes::names, "Using one of these on the ingredient makes it, with no skill or cauldron.", Kind::archetype},
    {"keycode", "Needs a force", FieldTakes::text, "The player must carry a force whose 'slaying' is this."},
    {"failure_arch", "A failure makes", FieldTakes::name, "This is made in place of a random mishap.", Kind::archetype},
    {"failure_message", "A failure says", FieldTakes::text, "It counts only if a failure makes something."},
    {"combination", "Never in books", FieldTakes::flag, "It only combines items, and no book tells of it."},
    {"ingred", "Ingredients", FieldTakes::names, "By the names that players see, each perhaps after a count."}});
// clang-format on

std::string name_of_block(Record block) {
  const File& file = *block.file;
  if (file.format() == Format::formulae)
    return std::string(name_of_formula(file.bytes(), block.block()));
  const std::string_view name = file.text(block.block().name);
  if (block.block().owner == kNoRecord) return std::string(name);
  return fmt::format("step {} of {}", name, name_of_block(block.with(block.block().owner)));
}

Result<std::string> spell_step_conditions(std::string_view text) {
  std::string lines;
  for (const std::string_view line : words_of(text, "\n")) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.empty()) continue;
    if (words.size() != 2 || !read_steps(words[1]) || words[1].starts_with('='))
      return Error{fmt::format(
          "a condition is a quest's code and then N, A-B, <=N or 'finished', not '{}'", line)};
    lines += fmt::format("{} {}\n", words[0], words[1]);
  }
  return lines;
}

// The server trims nothing, but for the ingredients.
Result<std::string> spell_comma_list(std::string_view key, std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view name : split(text, ',')) {
    if (!trim(name).empty()) names.emplace_back(trim(name));
  }
  if (names.empty()) return Error{fmt::format("{} needs a name", key)};
  return join(names, ",");
}

Result<std::string> spell_block_field(const BlockField& field, std::string_view typed) {
  if (field.takes == FieldTakes::lines) {
    const Result<std::string> lines = spell_lines(fmt::format("end_{}", field.key), typed);
    return lines && field.key == "setwhen" ? spell_step_conditions(*lines) : lines;
  }
  Field as_field{.key = field.key};
  if (field.takes == FieldTakes::number) as_field.kind = ValueKind::integer;
  if (field.takes == FieldTakes::flag || field.takes == FieldTakes::bare_flag)
    as_field.kind = ValueKind::flag;
  const Result<std::string> text = spell_value(as_field, typed, "");
  return text && field.takes == FieldTakes::names ? spell_comma_list(field.key, *text) : text;
}

// An unknown parent stops the server.
Result<> check_parent_of_quest(const Snapshot& tree, Record quest, std::string_view parent) {
  if (!tree.find(Kind::quest, parent))
    return Error{unknown_name_message(tree, Kind::quest, parent)};
  size_t steps_left = tree.names(Kind::quest).size();
  for (Record above = tree.find(Kind::quest, parent); above && steps_left-- > 0;
       above = tree.find(Kind::quest, block_value(above, "parent"))) {
    if (above == quest) return Error{"a quest cannot be a part of itself"};
  }
  return {};
}

Splices put_block_field(Record block, const BlockField& field, std::string_view text) {
  const File& file = *block.file;
  const Block& own = block.block();
  if (field.key == "Object") {
    const std::string_view title = text.empty() ? "NONE" : text;
    return {
        {{own.keyword.end, std::max(own.name.end, own.keyword.end)}, fmt::format(" {}", title)}};
  }
  std::vector<std::string_view> order;
  for (const BlockField& each : fields_of_block(block)) order.push_back(each.key);
  const Span after =
      own.children.empty() ? own.closing : block.with(own.children[0]).block().opening;
  const KeyedLines lines{file.bytes(), own.lines, order, after.begin};
  const bool is_bare = field.takes == FieldTakes::bare_flag;
  if (text.empty() || (is_bare && text == "0")) return lines.remove(field.key);
  if (field.takes == FieldTakes::lines)
    return lines.put_text(field.key, fmt::format("end_{}", field.key), text);
  Splices splices = lines.put(field.key, is_bare ? "" : text);
  if (field.key != "ingred") return splices;
  // "ingred" lines add up, so remove all but the last, which now has the whole list.
  Splices earlier = lines.remove(field.key);
  if (!earlier.empty()) splices.insert(splices.end(), earlier.begin(), earlier.end() - 1);
  return splices;
}

}  // namespace

std::span<const BlockField> fields_of_block(Record block) {
  if (block.file->format() == Format::formulae) return kFormulaFields;
  if (block.file->format() != Format::quests) return {};
  return block.block().owner == kNoRecord ? std::span<const BlockField>(kQuestFields) : kStepFields;
}

std::string block_field_text(Record block, const BlockField& field) {
  const File& file = *block.file;
  if (field.key == "Object") {
    const std::string_view title = file.text(block.block().name);
    return std::string(title == "NONE" ? "" : title);
  }
  std::vector<std::string> values;
  for (const Line& line : block.block().lines) {
    if (file.text(line.key) != field.key) continue;
    if (field.key != "ingred") values.clear();
    values.emplace_back(field.takes == FieldTakes::bare_flag ? "1" : file.text(line.value));
  }
  std::string text = replace_all(join(values, ","), "\r\n", "\n");
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

Result<> check_block_is_whole(Record block) {
  const File& file = *block.file;
  // A formula has no closing line.
  if (file.format() == Format::formulae) return {};
  for (const SyntaxProblem& problem : file.problems()) {
    if (problem.rule.starts_with("unclosed-") && block.block().whole().contains(problem.span.begin))
      return Error{fmt::format("{}:{}: {}; mend that first", file.path(),
                               file.line_number(problem.span), problem.message)};
  }
  return {};
}

Result<Change> set_block_field(const Snapshot& tree, Record block, std::string_view key,
                               std::string_view typed) {
  if (const Result<> whole = check_block_is_whole(block); !whole) return whole.error();
  const std::span<const BlockField> fields = fields_of_block(block);
  const auto field = std::ranges::find(fields, key, &BlockField::key);
  const std::string name = name_of_block(block);
  if (field == fields.end()) {
    std::vector<std::string_view> keys;
    for (const BlockField& each : fields) keys.push_back(each.key);
    return Error{
        fmt::format("{} takes no key '{}'{}", name, key, did_you_mean(best_guess(key, keys)))};
  }
  if (trim(typed).empty()) {
    if (key == "ingred" || key == "arch")
      return Error{fmt::format("a formula needs its '{}'", key)};
    return Change(fmt::format("Unset {} of {}", key, name))
        .edit(*block.file, put_block_field(block, *field, ""));
  }
  const std::string old_text = block_field_text(block, *field);
  Result<std::string> text = spell_block_field(*field, typed);
  if (text) text = in_encoding_of(*block.file, *text, old_text);
  if (!text) return text.error();
  if (const Result<> known =
          key == "parent" ? check_parent_of_quest(tree, block, *text) : Result<>();
      !known)
    return known.error();
  Change change(field->takes == FieldTakes::lines
                    ? fmt::format("Edit {} of {}", key, name)
                    : fmt::format("Set {} of {} to {}", key, name, *text));
  if (typed == old_text || *text == old_text) return change;
  return change.edit(*block.file, put_block_field(block, *field, *text));
}

}  // namespace arcsmith
