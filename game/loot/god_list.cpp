#include "game/loot/god_list.hpp"

#include <fmt/core.h>

#include <set>

#include "game/loot/loot_case.hpp"
#include "game/loot/loot_diff.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

GodEntry::Does god_does_with(const ObjectValues& item) {
  const int64_t type = item.number("type");
  if (type == object_type::kSpell) return GodEntry::Does::teach_spell;
  if (!item.flag("invisible")) return GodEntry::Does::give_item;
  if (type == object_type::kBook) {
    return find_miracle(item.text("name")) != nullptr ? GodEntry::Does::miracle
                                                      : GodEntry::Does::nothing;
  }
  return type == object_type::kSpellbook ? GodEntry::Does::nothing
                                         : GodEntry::Does::give_on_conversion;
}

struct Prayer {
  std::vector<DropRow> rows;  // In the list's order. A name that repeats is numbered.
  std::vector<GodEntry> entries;

  ptrdiff_t place_of(const std::string& name) const {
    return std::ranges::find(rows, name, &DropRow::archetype) - rows.begin();
  }
  bool has(const std::string& name) const { return place_of(name) < std::ssize(rows); }
};

Prayer prayer_of(const Snapshot& tree, std::string_view list) {
  const Record record = tree.find(Kind::list, list);
  Prayer prayer{.entries = record ? god_entries(tree, record) : std::vector<GodEntry>()};
  std::map<std::string, int> seen;
  for (const GodEntry& entry : prayer.entries) {
    std::string name = entry.values.is_list() ? fmt::format("list {}", entry.values.list)
                                              : std::string(entry.values.arch);
    if (const int count = ++seen[name]; count > 1) name += fmt::format(" ({})", count);
    prayer.rows.push_back({name, {entry.values.probability()}});
  }
  return prayer;
}

std::vector<EntryShift> moved_entries(const Prayer& before, const Prayer& after) {
  const auto shared_with = [](const Prayer& one, const Prayer& other) {
    std::vector<std::string> names;
    for (const DropRow& row : one.rows) {
      if (other.has(row.archetype)) names.push_back(row.archetype);
    }
    return names;
  };
  const std::vector<std::string> old_order = shared_with(before, after);
  const std::vector<std::string> new_order = shared_with(after, before);
  std::vector<EntryShift> shifts;
  for (size_t i = 0; i < new_order.size(); ++i) {
    const std::string& name = new_order[i];
    const ptrdiff_t from = before.place_of(name);
    const ptrdiff_t to = after.place_of(name);
    if (name != old_order[i] && from != to) shifts.push_back({name, "place", from + 1, to + 1});
    const GodEntry& was = before.entries[from];
    const GodEntry& now = after.entries[to];
    if (now.does == GodEntry::Does::teach_spell && was.level != now.level)
      shifts.push_back({name, "level", was.level, now.level});
  }
  return shifts;
}

// By god. Unlike gods_by_list, it has both of two gods that share a list.
std::map<std::string, std::string> lists_by_god(const Snapshot& tree) {
  std::map<std::string, std::string> lists;
  for (const auto& [name, record] : tree.winners(Kind::archetype)) {
    if (written_type(record) == object_type::kGod && names_a_list(record))
      lists.emplace(name, load_without_inventory(tree, record).text("randomitems"));
  }
  return lists;
}

bool rolls_one_of(const Prayer& prayer, const std::vector<CaseShift>& rolled) {
  return std::ranges::any_of(rolled, [&](const CaseShift& each) {
    return each.loot.kind == CaseKind::list &&
           std::ranges::any_of(prayer.entries, [&](const GodEntry& entry) {
             return entry.values.list == each.loot.name;
           });
  });
}

}  // namespace

GodsByList gods_by_list(const Snapshot& tree) {
  GodsByList gods;
  for (const auto& [name, record] : tree.winners(Kind::archetype)) {
    if (written_type(record) != object_type::kGod || record.object().role == Role::part) continue;
    const ObjectValues god = load_object(tree, record);
    if (god.number("type") == object_type::kGod && god.has("randomitems"))
      gods.emplace(god.text("randomitems"), name);
  }
  return gods;
}

GodEntry read_god_entry(const Snapshot& tree, Record entry) {
  GodEntry read{.values = read_entry(entry), .record = entry};
  if (read.values.is_list()) {
    read.name = read.values.list;
    if (tree.find(Kind::list, read.name)) read.does = GodEntry::Does::roll_list;
  } else if (const Record archetype = tree.find(Kind::archetype, read.values.arch)) {
    const ObjectValues item = load_object(tree, archetype);
    read.does = god_does_with(item);
    read.name = item.text("name");
    read.level = item.number("level");
  }
  const bool goes_on = read.does == GodEntry::Does::miracle && find_miracle(read.name)->goes_on;
  read.stops = !goes_on && read.does < GodEntry::Does::give_on_conversion;
  return read;
}

std::vector<GodEntry> god_entries(const Snapshot& tree, Record list) {
  std::vector<GodEntry> entries;
  for (const int entry : list.with(list.list().chain).chain().entries) {
    entries.push_back(read_god_entry(tree, list.with(entry)));
  }
  return entries;
}

std::vector<CaseShift> diff_gods(const Snapshot& before, const Snapshot& after,
                                 const std::vector<CaseShift>& rolled, const LootCase& model) {
  const std::map<std::string, std::string> old_lists = lists_by_god(before);
  const std::map<std::string, std::string> new_lists = lists_by_god(after);
  std::map<std::string, std::string> gods = new_lists;
  gods.insert(old_lists.begin(), old_lists.end());
  std::vector<CaseShift> shifts;
  std::set<std::string> compared;
  for (const auto& [god, list] : gods) {
    const Prayer was = old_lists.contains(god) ? prayer_of(before, old_lists.at(god)) : Prayer();
    const Prayer now = new_lists.contains(god) ? prayer_of(after, list) : Prayer();
    CaseShift shift{.loot = model,
                    .drops = compare_drops(was.rows, now.rows),
                    .entries = moved_entries(was, now)};
    const bool has_moved = !shift.drops.empty() || !shift.entries.empty();
    if (!has_moved && !rolls_one_of(now, rolled)) continue;
    if (!old_lists.contains(god)) shift.is = CaseShift::Is::added;
    if (!new_lists.contains(god)) shift.is = CaseShift::Is::removed;
    shift.is_itself_changed = old_lists.contains(god) && old_lists.at(god) != list;
    if (has_moved && !shift.is_itself_changed && compared.insert(list).second) {
      shift.loot.kind = CaseKind::list;
      shift.loot.name = list;
      shifts.push_back(shift);
    }
    shift.loot.kind = CaseKind::monster;
    shift.loot.name = god;
    shift.loot.what = "god";
    shifts.push_back(std::move(shift));
  }
  return shifts;
}

}  // namespace arcsmith
