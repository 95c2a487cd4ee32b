#include "game/items/item_power.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr std::array<int64_t, 21> kServerPower = {0,  0,  1,  2,  3,  4,  5,  7,  9,  11, 13,
                                                  15, 18, 21, 24, 27, 30, 35, 40, 45, 50};
constexpr std::array<int64_t, 8> kManualPower = {0, 0, 1, 2, 3, 5, 8, 11};
constexpr int64_t kManualPowerPerExtraCount = 3;
constexpr uint32_t kPhysicalAttack = 1;

struct AbilityCount {
  ItemFlag flag;
  int64_t count;
};
constexpr std::array<AbilityCount, 7> kAbilityCounts = {{{ItemFlag::lifesave, 5},
                                                         {ItemFlag::reflect_spell, 3},
                                                         {ItemFlag::reflect_missile, 2},
                                                         {ItemFlag::xrays, 2},
                                                         {ItemFlag::stealth, 1},
                                                         {ItemFlag::can_see_in_dark, 1},
                                                         {ItemFlag::make_invisible, 1}}};

// Most masks are empty, and popcount is a function call where the processor lacks the instruction.
int64_t bits_in(uint32_t mask) { return mask == 0 ? 0 : std::popcount(mask); }

int64_t resistance_count(const ItemStats& item) {
  const int sum = std::accumulate(item.resistances.begin() + 1, item.resistances.end(), 0);
  return (sum + (sum < 0 ? -10 : 10)) / 20;
}

// Calls `add` with each part of the count, named by its field's key or else by a label.
template <typename Add>
void for_each_part(const ItemStats& item, PowerRules rules, const Add& add) {
  const bool by_server = rules == PowerRules::server;
  if (by_server && item.type == object_type::kInorganic) return;
  const bool is_weapon = item.type == object_type::kWeapon;
  add("magic", item.magic);
  for (size_t i = 0; i < kAttributeKeys.size(); ++i) add(kAttributeKeys[i], item.attributes[i]);
  add("Resistances", resistance_count(item));
  if (is_weapon) add("attacktype", bits_in(item.attacktype & ~(by_server ? 0 : kPhysicalAttack)));
  add("path_attuned", bits_in(item.path_attuned));
  add("path_repelled", -bits_in(item.path_repelled));
  add("path_denied", -2 * bits_in(item.path_denied));
  if (!by_server) return;

  add("luck", item.luck);
  if (is_weapon && item.is(ItemFlag::slays)) add("slaying", 2);
  if (item.is(ItemFlag::worn)) {
    add("Sustenance", item.food);
    add("Recovery", item.hp + item.sp + item.grace);
    add("Speed bonus", Width{}.wrap(item.exp));
  }
  for (const auto& [flag, count] : kAbilityCounts) {
    if (item.is(flag)) add(kItemFlagKeys[static_cast<size_t>(flag)], count);
  }
}

}  // namespace

int64_t power_for_count(int64_t count) {
  return kServerPower.at(
      static_cast<size_t>(std::clamp<int64_t>(count, 0, std::ssize(kServerPower) - 1)));
}

[[gnu::flatten]] int64_t enchantment_count(const ItemStats& item) {
  int64_t sum = 0;
  for_each_part(item, PowerRules::server, [&](std::string_view, int64_t count) { sum += count; });
  return sum;
}

ItemPower item_power_of(const ObjectValues& item, PowerRules rules) {
  ItemPower power;
  for_each_part(stats_of(item), rules, [&](std::string_view name, int64_t count) {
    if (count == 0) return;
    const Field* field = schema().find(name);
    power.parts.push_back({field != nullptr ? field->label : name, count});
    power.count += count;
  });
  power.stored = item.number(ItemPower::kStoredKey);
  power.level_needed = std::max<int64_t>(power.stored, 1);
  if (rules == PowerRules::server) {
    power.computed = power_for_count(power.count);
    return power;
  }
  const int64_t in_table = std::clamp<int64_t>(power.count, 0, std::ssize(kManualPower) - 1);
  power.extrapolated = power.count > in_table;
  power.computed = kManualPower.at(static_cast<size_t>(in_table)) +
                   std::max<int64_t>(power.count - in_table, 0) * kManualPowerPerExtraCount;
  return power;
}

bool counts_when_worn(const ObjectValues& item) {
  const ObjectType* type = schema().type(item.number("type"));
  return type != nullptr && type->powered;
}

}  // namespace arcsmith
