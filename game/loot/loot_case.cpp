#include "game/loot/loot_case.hpp"

#include <algorithm>
#include <tuple>

#include "game/loot/god_list.hpp"
#include "world/fields/form.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

std::string_view what_holds(CaseKind kind, const ObjectValues& holder) {
  if (kind != CaseKind::monster || holder.flag("monster")) return "";
  return holder.number("type") == 0 && !holder.flag("generator") ? "object" : what_it_is(holder);
}

bool carries_loot(const Snapshot& tree, Record holder, const ObjectValues& values) {
  return !holds_templates(values) && std::ranges::any_of(holder.object().items, [&](int index) {
    const ObjectValues item = load_without_inventory(tree, holder.with(index));
    const Kept kept = kept_for(item);
    return !is_kept(kept, keeps_of(values)) || kept == Kept::no_pick ||
           (item.flag("auto_apply") && is_filled_when_carried(item));
  });
}

bool has_loot(const Snapshot& tree, Record holder, const ObjectValues& values) {
  return values.has("randomitems") || carries_loot(tree, holder, values);
}

bool has_list_or_items(Record object) {
  return !object.object().items.empty() || names_a_list(object);
}

}  // namespace

std::string_view case_kind_name(CaseKind kind) {
  constexpr std::array<std::string_view, 5> kNames = {"list", "monster", "chest", "shop", "map"};
  return kNames.at(static_cast<size_t>(kind));
}

std::string_view what_rolls(const LootCase& loot) {
  return loot.what.empty() ? case_kind_name(loot.kind) : loot.what;
}

LootCase described(const Snapshot& tree, LootCase loot) {
  if (loot.kind == CaseKind::map) return loot;
  const Record holder =
      loot.kind == CaseKind::monster ? tree.find(Kind::archetype, loot.name) : Record();
  loot.what = holder ? what_holds(loot.kind, load_without_inventory(tree, holder)) : "";
  return loot;
}

CaseKind case_kind_of_type(int64_t type) {
  if (type == object_type::kShopFloor) return CaseKind::shop;
  const bool is_chest = type == object_type::kTreasure || type == object_type::kContainer;
  return is_chest ? CaseKind::chest : CaseKind::monster;
}

std::optional<CaseKind> case_kind_for(const Snapshot& tree, Record archetype,
                                      const ObjectValues& values) {
  const int64_t type = values.number("type");
  const auto gives = [&](Record part) {
    return has_list_or_items(part) && has_loot(tree, part, load_without_inventory(tree, part));
  };
  if (type == object_type::kGod || (!has_loot(tree, archetype, values) &&
                                    std::ranges::none_of(parts_of(tree, archetype), gives)))
    return std::nullopt;
  return case_kind_of_type(type);
}

bool rolls_a_list(const ObjectValues& archetype) {
  return archetype.has("randomitems") && archetype.number("type") != object_type::kGod;
}

Kept keeps_of(const ObjectValues& holder, Kept asked) {
  const int64_t type = holder.number("type");
  const bool hands_over = case_kind_of_type(type) != CaseKind::monster ||
                          type == object_type::kPlayer || type == object_type::kClass;
  return hands_over ? std::min(asked, kKeptByChests) : asked;
}

bool is_filled_when_carried(const ObjectValues& item) {
  const int64_t type = item.number("type");
  return item.has("randomitems") && type != object_type::kSpell && type != object_type::kClass &&
         (type == object_type::kTreasure || !item.flag("auto_apply"));
}

bool holds_anything(const Snapshot& tree, Record head) {
  return has_list_or_items(head) || std::ranges::any_of(parts_of(tree, head), has_list_or_items);
}

std::vector<Record> inventory_of(const Snapshot& tree, Record holder, int& copies_left) {
  std::vector<Record> items;
  const auto add_those_of = [&](Record owner) {
    for (const int index : owner.object().items) items.push_back(owner.with(index));
  };
  add_those_of(holder);
  if (holder.object().role != Role::item) return items;
  const Record archetype = tree.find(Kind::archetype, holder.object_name());
  if (archetype && !archetype.object().items.empty() && !archetype_came_first(tree, holder) &&
      &archetype.object() != &outermost_object(holder).object() && --copies_left >= 0)
    add_those_of(archetype);
  return items;
}

int64_t written_type(Record archetype) {
  static const Field* const field = &schema().field("type");
  int64_t type = 0;
  for (const Line& line : archetype.object().lines) {
    if (line.field == field) type = read_integer(archetype.file->text(line.value));
  }
  return type;
}

bool names_a_list(Record archetype) {
  static const Field* const field = &schema().field("randomitems");
  return std::ranges::count(archetype.object().lines, field, &Line::field) > 0;
}

std::vector<LootCase> all_cases(const Snapshot& tree, const LootCase& model, bool with_keepers) {
  std::vector<LootCase> cases;
  const auto add = [&](CaseKind kind, std::string_view name) {
    LootCase& loot = cases.emplace_back(model);
    loot.kind = kind;
    loot.name = name;
  };
  const GodsByList gods = gods_by_list(tree);
  for (const NamedRecord& list : tree.winners(Kind::list)) {
    if (!gods.contains(list.name)) add(CaseKind::list, list.name);
  }
  for (const auto& [name, record] : tree.winners(Kind::archetype)) {
    if (record.object().role == Role::part || !holds_anything(tree, record)) continue;
    const ObjectValues holder = load_without_inventory(tree, record);
    const int64_t type = holder.number("type");
    const bool keeps = with_keepers && type != object_type::kGod && !record.object().items.empty();
    if (!keeps && !case_kind_for(tree, record, holder)) continue;
    add(case_kind_of_type(type), name);
    cases.back().what = what_holds(cases.back().kind, holder);
  }
  std::ranges::sort(cases, [](const LootCase& a, const LootCase& b) {
    return std::tie(a.kind, a.name) < std::tie(b.kind, b.name);
  });
  return cases;
}

}  // namespace arcsmith
