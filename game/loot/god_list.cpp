#include "game/loot/god_list.hpp"

#include "game/loot/loot_case.hpp"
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

}  // namespace arcsmith
