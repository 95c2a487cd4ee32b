#include "item_power.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "object_types.hpp"

namespace arcsmith {
namespace {

constexpr std::array<int64_t, 21> kServerPower = {0,  0,  1,  2,  3,  4,  5,  7,  9,  11, 13,
                                                  15, 18, 21, 24, 27, 30, 35, 40, 45, 50};
constexpr std::array<int64_t, 8> kManualPower = {0, 0, 1, 2, 3, 5, 8, 11};
constexpr int64_t kManualPowerPerExtraCount = 3;
constexpr int64_t kPhysicalAttack = 1;

struct AbilityCount {
  std::string_view key;
  int64_t count;
};
constexpr std::array<AbilityCount, 7> kAbilityCounts = {{{"lifesave", 5},
                                                         {"reflect_spell", 3},
                                                         {"reflect_missile", 2},
                                                         {"xrays", 2},
                                                         {"stealth", 1},
                                                         {"can_see_in_dark", 1},
                                                         {"make_invisible", 1}}};

int64_t bits_in(int64_t mask) { return std::popcount(static_cast<uint64_t>(mask)); }

int64_t resistance_count(const ObjectValues& item) {
  int64_t sum = 0;
  for (const ObjectValues::Entry& entry : item.fields()) {
    if (entry.field->group == "Resistances" && entry.field->key != "resist_physical") {
      sum += item.number(*entry.field);
    }
  }
  return (sum + (sum < 0 ? -10 : 10)) / 20;
}

std::vector<ItemPower::Part> parts_of_count(const ObjectValues& item, PowerRules rules) {
  const bool by_server = rules == PowerRules::server;
  const ObjectType* type = schema().type(item.number("type"));
  const bool is_weapon = item.number("type") == object_type::kWeapon;
  std::vector<ItemPower::Part> parts;
  const auto add_field = [&](std::string_view key, int64_t count) {
    parts.push_back({schema().field(key).label, count});
  };

  add_field("magic", item.number("magic"));
  for (const char* key : {"str", "dex", "con", "wis", "cha", "int", "pow"})
    add_field(key, item.number(key));
  parts.push_back({"Resistances", resistance_count(item)});
  if (is_weapon) {
    add_field("attacktype",
              bits_in(item.number("attacktype") & ~(by_server ? 0 : kPhysicalAttack)));
  }
  add_field("path_attuned", bits_in(item.number("path_attuned")));
  add_field("path_repelled", -bits_in(item.number("path_repelled")));
  add_field("path_denied", -2 * bits_in(item.number("path_denied")));
  if (!by_server) return parts;

  add_field("luck", item.number("luck"));
  if (is_weapon && item.has("slaying")) add_field("slaying", 2);
  if (type != nullptr && type->worn) {
    parts.push_back({"Sustenance", item.number("food")});
    parts.push_back({"Recovery", item.number("hp") + item.number("sp") + item.number("grace")});
    parts.push_back({"Speed bonus", Width{}.wrap(item.number("exp"))});
  }
  for (const auto& [key, count] : kAbilityCounts) add_field(key, item.number(key) * count);
  return parts;
}

}  // namespace

int64_t power_for_count(int64_t count) {
  return kServerPower.at(
      static_cast<size_t>(std::clamp<int64_t>(count, 0, std::ssize(kServerPower) - 1)));
}

ItemPower item_power_of(const ObjectValues& item, PowerRules rules) {
  ItemPower power;
  if (rules != PowerRules::server || item.number("type") != object_type::kInorganic) {
    power.parts = parts_of_count(item, rules);
  }
  std::erase_if(power.parts, [](const ItemPower::Part& part) { return part.count == 0; });
  for (const ItemPower::Part& part : power.parts) power.count += part.count;
  power.stored = item.number("item_power");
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
