#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/splices/arc_edit.hpp"
#include "game/loot/loot_compiler.hpp"
#include "game/loot/loot_tables.hpp"
#include "game/loot/map_case.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr int kLeastShopDifficulty = 5;
// Of a random treasure that lies on no map, as it is carried.
constexpr int kDifficultyOffTheMap = 14;

int own_difficulty(const ObjectValues& holder) {
  return static_cast<int>(std::clamp<int64_t>(
      Width{}.wrap(holder.number("exp")), -LootCase::kMostDifficulty, LootCase::kMostDifficulty));
}

bool is_random_treasure(const ObjectValues& object) {
  return object.number("type") == object_type::kTreasure && object.flag("auto_apply");
}

LootPlan plan_of_holder(const LootCase& loot, const ObjectValues& holder) {
  LootPlan plan{.difficulty = loot.difficulty, .options = loot.options, .holder = stats_of(holder)};
  plan.options.keeps = keeps_of(holder, loot.options.keeps);
  if (loot.kind == CaseKind::shop) {
    plan.difficulty = std::max(loot.difficulty, kLeastShopDifficulty);
    plan.least_difficulty = kLeastShopDifficulty;
    plan.options.only_good = true;
  } else if (loot.kind == CaseKind::chest) {
    plan.times = std::max<int>(plan.holder.hp, 0);
    if (is_random_treasure(holder)) {
      plan.options.only_good = plan.options.only_good || holder.flag("blessed");
      plan.options.on_floor = true;
    }
  }
  const int own = own_difficulty(holder);
  plan.has_own_difficulty = own != 0 && (loot.kind == CaseKind::shop || plan.options.on_floor);
  if (plan.has_own_difficulty) plan.difficulty = own;
  return plan;
}

bool is_filled_on_a_tile(const ObjectValues& object) {
  const int64_t type = object.number("type");
  if (type == object_type::kShopFloor) return object.has("randomitems");
  return is_filled_when_carried(object) && type != object_type::kTimedGate &&
         type != object_type::kPlayerChanger;
}

// How the server fills a carried item when it loads the map. The list is left to the caller.
LootPlan plan_of_carried(const ObjectValues& item, bool lies_on_tile, int map_difficulty) {
  LootPlan plan{.difficulty = map_difficulty};
  const int64_t type = item.number("type");
  if (type == object_type::kTreasure || (lies_on_tile && type == object_type::kContainer))
    plan.times = static_cast<int>(std::max<int64_t>(item.number("hp"), 0));
  if (!is_random_treasure(item)) return plan;
  plan.options.only_good = item.flag("blessed");
  plan.has_own_difficulty = true;
  plan.difficulty = own_difficulty(item) != 0 ? own_difficulty(item) : kDifficultyOffTheMap;
  return plan;
}

bool has_own_loot(Record part) { return names_a_list(part) || !part.object().items.empty(); }

}  // namespace

Result<LootPlan> LootCompiler::plan_for_holder(const LootCase& loot) {
  const Result<Record> record = look_up(Kind::archetype, loot.name);
  if (!record) return record.error();
  const ObjectValues holder = load_without_inventory(tree_, *record);
  const auto refuse = [&](const std::string& cause) { return object_fault(*record, cause); };
  const std::vector<Record> parts = parts_of(tree_, *record);
  if (!holder.has("randomitems") && record->object().items.empty() &&
      std::ranges::none_of(parts, has_own_loot))
    return refuse(fmt::format("'{}' has no treasure list, and carries nothing", loot.name));
  if (holder.number("type") == object_type::kGod)
    return refuse(fmt::format("'{}' is a god, whose list is not rolled", loot.name));
  const CaseKind fitting = case_kind_of_type(holder.number("type"));
  if (loot.kind != CaseKind::monster && loot.kind != fitting) {
    return refuse(fmt::format("'{}' is not a {}; roll it with --{}", loot.name,
                              case_kind_name(loot.kind), case_kind_name(fitting)));
  }
  LootPlan plan = plan_of_holder(loot, holder);
  if (holder.has("randomitems")) {
    const Result<int> list = list_of_holder(*record, holder);
    if (!list) return list.error();
    plan.list = *list;
  }
  return with_inventory(std::move(plan), loot, *record, holder, parts);
}

Result<LootPlan> LootCompiler::plan_for_map(const LootCase& loot) {
  const Result<ObjectsOnTiles> objects = objects_of_case(tree_, loot);
  if (!objects) return objects.error();
  LootPlan whole{.difficulty = loot.difficulty, .options = loot.options};
  for (const Record object : objects->objects) {
    Result<LootPlan> member = plan_for_placed(object, loot);
    if (!member) return member;
    member->copies = objects->count_of(object);
    whole.members.push_back(std::move(*member));
  }
  if (whole.members.size() == 1 && whole.members.front().copies == 1) {
    LootPlan only = std::move(whole.members.front());
    whole = std::move(only);
  }
  whole.excerpt = objects->excerpt;
  return whole;
}

Result<LootPlan> LootCompiler::plan_for_placed(Record object, LootCase loot) {
  const Glance glance(tree_, object);
  const Yield yield = yield_of(glance);
  LootPlan plan{.difficulty = loot.difficulty, .options = loot.options};
  if (yield == Yield::nothing || yield == Yield::copies) return plan;
  if (yield == Yield::itself || yield == Yield::for_sale) {
    if (plan.options.keeps == kCountsAllThatIsMade) return plan;
    plan.options.keeps = kKeptByChests;
    if (const Result<> added = add_item(plan, object, kNoId, loot.difficulty, false); !added)
      return added.error();
    sort_out(plan.carried, plan.options.keeps);
    return plan;
  }
  const ObjectValues values = load_without_inventory(tree_, object);
  loot.kind = case_kind_of_type(values.number("type"));
  const File& file = *object.file;
  if (loot.kind == CaseKind::shop && file.format() == Format::map)
    loot.options.shop_minimum = file.map_header().number(file.bytes(), "shopmin");
  plan = plan_of_holder(loot, values);
  if (is_filled_on_a_tile(values)) {
    const Result<int> list = list_of_holder(object, values);
    if (!list) return list.error();
    plan.list = *list;
  }
  return with_inventory(std::move(plan), loot, object, values,
                        glance.archetype() ? added_parts(tree_, glance) : parts_of(tree_, object));
}

Result<LootPlan> LootCompiler::with_inventory(LootPlan plan, const LootCase& loot, Record record,
                                              const ObjectValues& holder,
                                              std::span<const Record> parts) {
  // A random treasure goes away with all that it had.
  if (plan.options.keeps == kCountsAllThatIsMade || plan.options.on_floor) return plan;
  if (const Result<> added =
          add_carried(plan, record, kNoId, loot.difficulty, holds_templates(holder));
      !added)
    return added.error();
  for (const Record part : parts) {
    if (!has_own_loot(part)) continue;
    if (const Result<> added = add_part(plan, loot, part); !added) return added.error();
  }
  if (plan.copies_left < 0) {
    return object_fault(
        record, fmt::format("'{}' carries more than {} copies of other archetypes' inventories",
                            record.object_name(), kMostInventoryCopies));
  }
  sort_out(plan.carried, plan.options.keeps);
  return plan;
}

Result<> LootCompiler::add_part(LootPlan& plan, LootCase loot, Record part) {
  const ObjectValues values = load_without_inventory(tree_, part);
  if (is_filled_on_a_tile(values)) {
    const Result<int> list = list_of_holder(part, values);
    if (!list) return list.error();
    loot.kind = case_kind_of_type(values.number("type"));
    plan.fillings.emplace_back(plan_of_holder(loot, values)).list = *list;
  }
  if (is_random_treasure(values)) return {};
  return add_carried(plan, part, kNoId, loot.difficulty, holds_templates(values));
}

Result<int> LootCompiler::list_of_holder(Record record, const ObjectValues& holder) {
  if (record.file->format() == Format::map && !tree_.find(Kind::list, holder.text("randomitems")))
    return kNoId;
  const Result<Record> list = look_up(Kind::list, holder.text("randomitems"));
  if (list) return list_id(*list);
  const Line* named = find_line(*record.file, record.object(), "randomitems");
  if (named == nullptr) return object_fault(record, list.error().message);
  return Error{
      fmt::format("{}: {}", line_place(tree_, *record.file, named->whole), list.error().message)};
}

Result<> LootCompiler::add_carried(LootPlan& plan, Record holder, int place, int map_difficulty,
                                   bool are_templates) {
  for (const Record record : inventory_of(tree_, holder, plan.copies_left)) {
    Result<> added = add_item(plan, record, place, map_difficulty, are_templates);
    if (!added) return added;
  }
  return {};
}

Result<> LootCompiler::add_item(LootPlan& plan, Record record, int place, int map_difficulty,
                                bool is_template) {
  // In a map, an archetype that is not defined gives a blank object.
  if (record.file->format() == Format::map && !tree_.find(Kind::archetype, record.object_name()))
    return {};
  const Result<Record> archetype = look_up(Kind::archetype, record.object_name());
  if (!archetype) return object_fault(record, archetype.error().message);
  const ObjectValues values = load_without_inventory(tree_, record);
  const int id = archetype_id(*archetype);
  const auto own_place = static_cast<int>(plan.carried.size());
  LootItem& item = plan.carried.emplace_back(item_of(values, id));
  item.artifact = named_artifact(tables_.archetypes[id], values.text("artifact"));
  item.holder = place;
  item.carried = true;
  item.vanishes = is_random_treasure(values) && !is_template;
  if (is_template) item.kept = Kept::is_a_template;
  plan.carried_records.push_back(record);
  plan.carried_names.push_back(place == kNoId ? std::vector<std::string_view>()
                                              : plan.carried_names[place]);
  plan.carried_names.back().push_back(record.object_name());
  const Result<int> list =
      !is_template && is_filled_when_carried(values) ? list_of_holder(record, values) : kNoId;
  if (!list) return list.error();
  if (*list != kNoId) {
    LootPlan& filling = plan.fillings.emplace_back(
        plan_of_carried(values, record.object().role == Role::map_object, map_difficulty));
    filling.list = *list;
    filling.filled = own_place;
  }
  return add_carried(plan, record, own_place, map_difficulty,
                     is_template || holds_templates(values));
}

}  // namespace arcsmith
