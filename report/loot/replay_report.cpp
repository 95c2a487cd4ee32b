#include "report/loot/replay_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/loot/loot_tables.hpp"
#include "report/loot/loot_report.hpp"
#include "report/loot/odds_report.hpp"
#include "report/records/item_words.hpp"
#include "report/words/figures.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

std::string player_name(const Snapshot& tree, const LootReplay& replay, int place) {
  const LootItem& item = replay.items[place];
  const ItemStats& stats = item.stats;
  const ObjectValues archetype = load_object(tree, replay.tables.archetypes[item.archetype].record);
  const EntryValues entry =
      item.entry != kNoId ? replay.tables.entries[item.entry].values : EntryValues();
  const bool is_finished = entry.artifact.empty();
  const bool is_stack = stats.count() > 1 && stats.type != object_type::kSpell;
  std::vector<std::string> words;
  if (is_stack) words.push_back(with_thousands(stats.count()));
  words.emplace_back(is_finished && !entry.change_name.empty()
                         ? entry.change_name
                         : archetype.text(is_stack ? "name_pl" : "name"));
  words.push_back(is_finished && !entry.change_title.empty()
                      ? std::string(entry.change_title)
                      : title_of_item(tree, replay, place, archetype));
  if (stats.magic != 0) words.push_back(with_sign(stats.magic));
  if (stats.is_bad()) words.emplace_back(stats.is(ItemFlag::damned) ? "(damned)" : "(cursed)");
  if (stats.is(ItemFlag::blessed)) words.emplace_back("(blessed)");
  if (item.god_given) words.emplace_back("(god-given)");
  if (item.counts_as == CountsAs::ability)
    words.push_back(fmt::format("[{}]", kept_key(item.kept)));
  std::erase(words, "");
  return join(words, " ");
}

std::string details_of(const ItemStats& stats) {
  std::vector<std::string> parts;
  if (stats.level != 0) parts.push_back(fmt::format("level {}", stats.level));
  if (stats.type == object_type::kWand) parts.push_back(counted(stats.food, "charge"));
  if (stats.type != object_type::kSpell) parts.push_back(bonuses_text(stats));
  if (stats.item_power != 0) parts.push_back(fmt::format("item power {}", stats.item_power));
  std::erase(parts, "");
  return join(parts, ", ");
}

using Tone = ReplayLine::Tone;
using StepWords = std::pair<Tone, std::string>;

StepWords artifact_step_words(const RollStep& step, const LootArtifact& artifact) {
  const auto rejected = [&](const std::string& why) {
    return StepWords{Tone::idle, fmt::format("artifact {} {}", artifact.name, why)};
  };
  if (step.is == RollStep::Is::artifact_too_hard)
    return rejected(fmt::format("needs difficulty {}", artifact.difficulty));
  if (step.is == RollStep::Is::artifact_needs_magic)
    return rejected(fmt::format("needs magic {}", artifact.stats.magic));
  if (step.is == RollStep::Is::artifact_not_allowed) return rejected("does not allow this item");
  return {Tone::gain, fmt::format("becomes an artifact: of {}", artifact.name)};
}

StepWords step_words(const RollStep& step, const EntryValues& entry) {
  using Is = RollStep::Is;
  const std::string title = entry_title(entry);
  switch (step.is) {
    case Is::entered:
      return {Tone::plain, fmt::format("enters {} at difficulty {}", step.name, step.number)};
    case Is::hit:
      if (step.number == 0) return {Tone::plain, title + ": always hits"};
      return {Tone::plain,
              fmt::format("{}: draws {} against {}%, hits", title, step.number, entry.chance)};
    case Is::missed:
      return {Tone::idle,
              fmt::format("{}: draws {} against {}%, misses", title, step.number, entry.chance)};
    case Is::picked:
      return {Tone::plain, fmt::format("{}: draws {} of {}, and is picked with weight {}", title,
                                       step.number, step.other, entry.chance)};
    case Is::gate_shut:
      return {Tone::loss, fmt::format("not rolled below difficulty {}{}", entry.magic,
                                      step.other != 0 ? "; picks again" : "")};
    case Is::out_of_tries:
      return {Tone::loss, fmt::format("the {} tries are used up", kMostTries)};
    case Is::never_made:
      return {Tone::loss, entry.is_item()
                              ? "no such artifact allows the item, so every try is refused"
                              : "it names nothing, so every try is refused"};
    case Is::counted:
      return {Tone::plain, fmt::format("count {}", with_thousands(step.number))};
    case Is::magic:
      return step.number == 0 ? StepWords{Tone::idle, "no magic"}
                              : StepWords{Tone::plain, "magic " + with_sign(step.number)};
    case Is::luck:
      return {step.number != 0 ? Tone::plain : Tone::idle,
              fmt::format("{}? {}", step.name, step.number != 0 ? "yes" : "no")};
    case Is::bonus:
      if (step.name.empty()) return {Tone::idle, "an effect that does nothing"};
      return {Tone::plain, step.name.starts_with("reflect")
                               ? bonus_name(step.name)
                               : bonus_name(step.name) + " " + with_sign(step.number)};
    case Is::level:
      return {Tone::plain, fmt::format("level {}", step.number)};
    case Is::damage:
      return {Tone::plain, fmt::format("damage {}", step.number)};
    case Is::refused_as_bad:
      return {Tone::loss, "refused: it is cursed or damned"};
    case Is::refused_as_invisible:
      return {Tone::loss, "refused: it is invisible"};
    case Is::refused_as_cheap:
      return {Tone::loss,
              fmt::format("refused: a price of {} is too low for the shop", step.number)};
    case Is::lost:
      return {Tone::loss, title + " is lost, as the treasure lies on the floor"};
    case Is::made:
      return {Tone::gain, "gives " + title};
    default:
      return {Tone::idle, "no artifact"};
  }
}

}  // namespace

std::vector<FoundItem> found_items(const Snapshot& tree, const LootReplay& replay,
                                   CountsAs counting_as) {
  std::vector<std::vector<int>> contents(replay.items.size());
  std::vector<std::pair<int, int>> waiting;  // Places with their depths, the next one last.
  for (auto place = static_cast<int>(replay.items.size()) - 1; place >= 0; --place) {
    const LootItem& item = replay.items[place];
    if (item.holder == kNoId && item.counts_as == counting_as) waiting.emplace_back(place, 0);
    if (item.holder != kNoId && !item.vanishes) contents[item.holder].push_back(place);
  }
  std::vector<FoundItem> found;
  while (!waiting.empty()) {
    const auto [place, depth] = waiting.back();
    waiting.pop_back();
    const LootItem& item = replay.items[place];
    found.push_back(
        {depth, std::string(replay.tables.archetypes[item.archetype].name),
         player_name(tree, replay, place), details_of(item.stats),
         (item.is_loot() ? worth_of(item.stats) : 0) + built_in_worth(replay.tables, item)});
    for (const int content : contents[place]) waiting.emplace_back(content, depth + 1);
  }
  return found;
}

Table found_items_table(const std::vector<FoundItem>& items) {
  Table table({{"depth", ""},
               {"name", "Item"},
               {"archetype", "Archetype"},
               {"value", "Value", true},
               {"bonuses", "Bonuses"}});
  for (const FoundItem& item : items) {
    table.add({int64_t{item.depth},
               {std::string(size_t{2} * item.depth, ' ') + item.name, item.name},
               item.archetype,
               item.value,
               item.bonuses});
  }
  return table;
}

std::vector<ReplayLine> replay_lines(const LootReplay& replay) {
  std::vector<ReplayLine> lines;
  for (size_t place = 0; place < replay.plan.carried.size(); ++place) {
    const Record item = replay.plan.carried_records[place];
    const int depth = static_cast<int>(replay.plan.carried_names[place].size()) - 1;
    lines.push_back({depth, fmt::format("carries {}", item.object_name()), Tone::gain, item.file,
                     item.object().opening});
  }
  Record list;
  for (const RollStep& step : replay.steps) {
    if (step.is == RollStep::Is::entered) list = replay.tables.lists[step.other].record;
    ReplayLine& line = lines.emplace_back(ReplayLine{
        .depth = step.depth, .file = list.file, .span = list ? list.list().name : Span()});
    if (step.is >= RollStep::Is::artifact && step.is <= RollStep::Is::artifact_not_allowed) {
      const LootArtifact& artifact = replay.tables.artifacts[step.number];
      std::tie(line.tone, line.text) = artifact_step_words(step, artifact);
      line.file = artifact.record.file;
      line.span = artifact.record.object().opening;
      continue;
    }
    const LootEntry entry = step.entry != kNoId ? replay.tables.entries[step.entry] : LootEntry();
    std::tie(line.tone, line.text) = step_words(step, entry.values);
    if (!entry.record) continue;
    line.file = entry.record.file;
    line.span = entry_span(entry.record);
  }
  return lines;
}

Table replay_table(const Snapshot& tree, const std::vector<ReplayLine>& lines) {
  constexpr int kDeepestIndent = 24;
  Table table({{"depth", ""}, {"step", "Step"}, {"place", "Line"}});
  for (const ReplayLine& line : lines) {
    const std::string indent(size_t{2} * std::min(line.depth, kDeepestIndent), ' ');
    table.add({int64_t{line.depth},
               {indent + line.text, line.text},
               line_place(tree, *line.file, line.span)});
  }
  return table;
}

}  // namespace arcsmith
