#include "edits/monsters/edit_monster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "edits/lists/move_entries.hpp"
#include "edits/records/edit_inventory.hpp"
#include "edits/records/new_record.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

namespace {

using NumberLines = std::vector<std::pair<std::string_view, int64_t>>;

// Lines that are added at one place keep the order in which they come here.
Result<> join_change(Change& whole, const Result<Change>& part) {
  if (!part) return part.error();
  for (const Change::Edit& edit : part->edits()) whole.edit(*edit.file, edit.splices);
  for (const FilePtr& file : part->created())
    whole.create(file->origin(), file->format(), file->bytes());
  return {};
}

Result<Change> set_numbers(const Snapshot& tree, Record monster, const NumberLines& lines,
                           std::string label) {
  Change change(std::move(label));
  for (const auto& [key, number] : lines) {
    const Result<> set = join_change(change, set_field(tree, monster, key, std::to_string(number)));
    if (!set) return set.error();
  }
  return change;
}

// Whether it is the monster's list, and nothing else names it.
bool is_own_list(const Snapshot& tree, Record monster, std::string_view list) {
  if (monster.object().role != Role::head || Glance(tree, monster).text("randomitems") != list)
    return false;
  int64_t uses = 0;
  for (const File* file : tree.files_naming(Kind::list, list)) {
    for (const ReferredName& each : file->referred_names()) {
      if (each.kind == Kind::list && file->text(each.name) == list) uses += each.count;
    }
  }
  return uses == 1;
}

Result<> add_to_own_list(Change& change, const Snapshot& tree, Record monster,
                         std::string_view archetype) {
  const std::string_view old = Glance(tree, monster).text("randomitems");
  const Record list = tree.find(Kind::list, old);
  if (list && !list.list().picks_one && list.list().chain != kNoRecord &&
      is_own_list(tree, monster, old)) {
    const Record chain = list.with(list.list().chain);
    return join_change(change, add_entry(chain, chain.chain().entries.size(), {"arch", archetype}));
  }
  std::string name(monster.object_name());
  for (int number = 2; tree.find(Kind::list, name) || name == old; ++number)
    name = fmt::format("{}_{}", monster.object_name(), number);
  std::vector<FirstEntry> entries = {{Kind::archetype, std::string(archetype)}};
  if (!old.empty() && !schema().field("randomitems").means_no_name(old))
    entries.insert(entries.begin(), {Kind::list, std::string(old)});
  const std::string_view folder =
      monster.file->origin().archive == 0 ? folder_of(monster.file->path()) : "";
  const Result<> made = join_change(
      change, create_record(tree, Kind::list, name, folder, list_text(name, false, entries)));
  return made ? join_change(change, set_field(tree, monster, "randomitems", name)) : made;
}

Result<Ability> ability_named(const Snapshot& tree, Record monster, std::string_view name) {
  const Result<Record> record = find_or_suggest(tree, Kind::archetype, name);
  if (!record) return record.error();
  const std::optional<Ability> ability = ability_for(Glance(tree, monster), Glance(tree, *record));
  if (!ability || ability->is == Ability::Is::spell_effect) {
    const std::string spell(spell_that_makes(tree, name));
    return Error{fmt::format("'{}' is {}{}", name,
                             ability ? "a spell effect, and no spell" : "no spell or skill",
                             did_you_mean(spell.empty() ? std::nullopt : std::optional(spell)))};
  }
  if (ability->obstacle == Ability::Obstacle::not_chosen)
    return Error{fmt::format("monsters never cast a spell of the kind of '{}'", name)};
  if (ability->obstacle == Ability::Obstacle::denied)
    return Error{fmt::format("the path of '{}' is denied to this monster", name)};
  return *ability;
}

}  // namespace

Result<Change> give_ability(const Snapshot& tree, Record monster, std::string_view archetype) {
  const Result<Ability> ability = ability_named(tree, monster, archetype);
  if (!ability) return ability.error();
  const Glance own(tree, monster);
  NumberLines lines = lines_to_afford(own, ability->cost);
  const char* flag = ability->is == Ability::Is::spell ? "can_cast_spell" : "can_use_skill";
  if (!own.flag(flag)) lines.insert(lines.begin(), {flag, 1});
  Result<Change> change = set_numbers(
      tree, monster, lines, fmt::format("Give {} to {}", archetype, monster.object_name()));
  if (!change) return change;
  const bool is_archetype = monster.object().role == Role::head;
  const auto is_the_same = [&](const Ability& each) {
    return each.object.object_name() == archetype && (each.entry || !is_archetype);
  };
  if (std::ranges::any_of(abilities_of(tree, monster), is_the_same)) return change;
  const Result<> added = is_archetype ? add_to_own_list(*change, tree, monster, archetype)
                                      : join_change(*change, add_item(monster, archetype));
  return added ? change : added.error();
}

Result<Change> remove_ability(const Snapshot& tree, Record monster, const Ability& ability) {
  if (!ability.entry) return remove_item(ability.object);
  if (!is_own_list(tree, monster, ability.list) || has_branches(ability.entry)) {
    return Error{fmt::format("'{}' comes from the list '{}', where more depends on it; edit that",
                             ability.object.object_name(), ability.list)};
  }
  const EntryRun run = run_of_entry(*ability.entry.file, ability.entry.index);
  const Record chain = ability.entry.with(run.chain);
  // A list cannot be empty.
  if (chain.chain().entries.size() == 1) return set_entry_target(ability.entry, {"list", kNoList});
  return delete_entries(*ability.entry.file, run);
}

Result<Change> apply_tuning(const Snapshot& tree, Record monster, const Tuning& tuning) {
  return set_numbers(tree, monster,
                     {{"hp", tuning.hp}, {"maxhp", tuning.maxhp}, {"dam", tuning.dam}},
                     fmt::format("Tune {} to level {}", monster.object_name(), tuning.level));
}

}  // namespace arcsmith
