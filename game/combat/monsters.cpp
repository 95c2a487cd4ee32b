#include "game/combat/monsters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "game/combat/armourer.hpp"
#include "game/combat/gear_sum.hpp"
#include "game/loot/map_case.hpp"
#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

Result<> check_is_monster(std::string_view name, Record record, const ObjectValues& values) {
  if (record.object().role == Role::part)
    return Error{
        fmt::format("'{}' is only a part of '{}'", name, outermost_object(record).object_name())};
  for (const char* flag : {"monster", "alive"}) {
    if (!values.flag(flag))
      return Error{fmt::format("'{}' cannot fight as a monster, as it lacks '{} 1'", name, flag)};
  }
  return {};
}

std::vector<LeftOut> left_out_of_monster(const Snapshot& tree, Record record,
                                         const ObjectValues& values) {
  constexpr int64_t kWaysToFight = 15;
  const auto has_any = [&](std::initializer_list<std::string_view> flags) {
    return std::ranges::any_of(flags, [&](std::string_view flag) { return values.flag(flag); });
  };
  const auto carries = [&](int64_t type) {
    return std::ranges::any_of(record.object().items, [&](int item) {
      return Glance(tree, record.with(item)).type() == type;
    });
  };
  const Appearance look = appearance_of(tree, record);
  std::vector<LeftOut> found;
  for (const auto& [what, applies] :
       {std::pair(LeftOut::blinks, std::ranges::count(look.tiles.front().frames, "blank.111") > 0),
        {LeftOut::changes,
         has_any({"generator", "splitting", "changing", "is_used_up", "only_attack"})},
        {LeftOut::spells, values.flag("can_cast_spell")},
        {LeftOut::missiles, values.flag("can_use_bow")},
        {LeftOut::devices, has_any({"can_use_range", "can_use_scroll"})},
        {LeftOut::skills, values.flag("can_use_skill")},
        {LeftOut::scripts, carries(object_type::kEventHook)},
        {LeftOut::disease, carries(object_type::kDisease)},
        {LeftOut::fleeing, values.number("run_away") > 0},
        {LeftOut::tactics, (values.number("attack_movement") & kWaysToFight) != 0},
        {LeftOut::no_attack, values.flag("no_attack")}}) {
    if (applies) found.push_back(what);
  }
  return found;
}

}  // namespace

Result<AddressedObject> monster_called(const Snapshot& tree, std::string_view name) {
  if (is_map_address(name)) return object_at(tree, name);
  const Result<Record> record = find_or_suggest(tree, Kind::archetype, name);
  if (!record) return record.error();
  return AddressedObject{nullptr, *record};
}

MonsterRoster::MonsterRoster(const Snapshot& tree, std::optional<KitRolls> rolls)
    : compiler_(std::make_shared<LootCompiler>(tree)), rolls_(rolls) {}

Result<Fighter> MonsterRoster::fighter(std::string_view name) {
  const Snapshot& tree = compiler_->tree();
  const Result<AddressedObject> object = monster_called(tree, name);
  if (!object) return object.error();
  const ObjectValues values = load_without_inventory(tree, object->record);
  if (const Result<> is = check_is_monster(name, object->record, values); !is) return is.error();
  Fighter fighter{std::string(name), GearSum(written_sheet(tree, values)).total_for_monster(),
                  left_out_of_monster(tree, object->record, values)};
  if (rolls_) add_kit(fighter, object->record, values);
  return fighter;
}

void MonsterRoster::add_kit(Fighter& fighter, Record record, const ObjectValues& values) {
  const Snapshot& tree = compiler_->tree();
  const bool is_placed = is_map_address(fighter.label);
  if (!is_placed && !rolls_a_list(values) && record.object().items.empty()) return;
  LootCase loot{CaseKind::monster, fighter.label,
                std::clamp(fighter.sheet.level, 0, LootCase::kMostDifficulty)};
  loot.seed = rolls_->seed;
  if (is_placed) loot = placed_case(tree, record, loot);
  loot.difficulty = rolls_->difficulty.value_or(loot.difficulty);
  Result<LootPlan> plan = compiler_->plan(loot);
  if (!plan) {
    fighter.kit_fault = plan.error().message;
    return;
  }
  fighter.kit = std::make_shared<const MonsterKit>(
      MonsterKit{compiler_, std::move(*plan), values, written_sheet(tree, values)});
}

}  // namespace arcsmith
