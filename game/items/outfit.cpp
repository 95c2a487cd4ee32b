#include "game/items/outfit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

// The slots of which an object has more than 0 (`sign` 1), or takes some (`sign` -1).
std::vector<const Field*> slots_with_sign(const ObjectValues& object, int sign) {
  std::vector<const Field*> slots;
  for (const ObjectValues::Entry& entry : object.fields()) {
    if (entry.field->key.starts_with("body_") && object.number(*entry.field) * sign > 0)
      slots.push_back(entry.field);
  }
  return slots;
}

bool is_equipment(const ObjectValues& item) {
  return !item.flag("monster") && (counts_when_worn(item) || !slots_with_sign(item, -1).empty());
}

Outfit::Refusal find_refusal(const Outfit& outfit, const ObjectValues& body, Outfit::Item& item) {
  const ObjectValues& values = item.values;
  if (!is_equipment(values)) return Outfit::Refusal::not_equipment;
  for (const std::string_view flag : flags_to_use(values.number("type"), outfit.limited_by_power)) {
    item.lacking = &schema().field(flag);
    if (!body.flag(flag)) return Outfit::Refusal::cannot_use;
  }
  const std::string_view races = values.pair("race_restriction");
  if (outfit.limited_by_power && !races.empty() &&
      races.find(fmt::format(":{}:", body.text("race"))) == std::string_view::npos) {
    return Outfit::Refusal::wrong_race;
  }
  for (const Field* field : slots_with_sign(values, -1)) {
    const auto slot = std::ranges::find(outfit.slots, field, &Outfit::Slot::field);
    item.lacking = field;
    item.slots_needed = -values.number(*field);
    item.slots_free = slot == outfit.slots.end() ? 0 : slot->has - slot->used;
    if (item.slots_needed > item.slots_free) return Outfit::Refusal::no_slot;
  }
  item.lacking = nullptr;
  item.level_needed =
      item.power.stored == 0 ? 1 : std::max<int64_t>(outfit.power + item.power.stored, 1);
  return outfit.limited_by_power && item.level_needed > outfit.level ? Outfit::Refusal::too_powerful
                                                                     : Outfit::Refusal::none;
}

int64_t power_when_worn(const Outfit::Item& item) {
  return counts_when_worn(item.values) ? item.power.stored : 0;
}

void put_on(const Outfit::Item& item, Outfit& outfit) {
  outfit.power += power_when_worn(item);
  for (Outfit::Slot& slot : outfit.slots) {
    const int64_t taken = -item.values.number(*slot.field);
    if (taken <= 0) continue;
    slot.used += taken;
    slot.items.push_back(item.archetype);
  }
}

}  // namespace

Result<Outfit> dress(const Snapshot& tree, std::string_view body, int64_t level,
                     const std::vector<std::string>& items) {
  const Result<Record> record = find_or_suggest(tree, Kind::archetype, body);
  if (!record) return record.error();
  const ObjectValues wearer = load_object(tree, *record);
  Outfit outfit{std::string(body), level, wearer.number("type") == object_type::kPlayer};
  for (const Field* field : slots_with_sign(wearer, 1))
    outfit.slots.push_back({field, wearer.number(*field)});
  if (outfit.slots.empty())
    return Error{
        fmt::format("'{}' has no body slots; name a player race or a monster first", body)};

  Outfit at_any_level = outfit;
  at_any_level.level = INT64_MAX;
  for (const std::string& name : items) {
    const Result<Record> archetype = find_or_suggest(tree, Kind::archetype, name);
    if (!archetype) return archetype.error();
    Outfit::Item item{name, load_object(tree, *archetype)};
    item.power = item_power_of(item.values);
    if (Outfit::Item later = item;
        find_refusal(at_any_level, wearer, later) == Outfit::Refusal::none) {
      put_on(later, at_any_level);
      if (outfit.limited_by_power)
        outfit.least_level = std::max(outfit.least_level, later.level_needed);
    }
    item.refusal = find_refusal(outfit, wearer, item);
    if (item.refusal == Outfit::Refusal::none) put_on(item, outfit);
    outfit.items.push_back(std::move(item));
  }
  return outfit;
}

std::vector<std::string> outfit_bodies(const Snapshot& tree) {
  std::vector<std::string> players;
  std::vector<std::string> monsters;
  for (const auto& [name, record] : head_archetypes(tree)) {
    const ObjectValues body = load_object(tree, record);
    if (slots_with_sign(body, 1).empty()) continue;
    if (body.number("type") == object_type::kPlayer) {
      players.emplace_back(name);
    } else if (body.flag("monster")) {
      monsters.emplace_back(name);
    }
  }
  players.insert(players.end(), monsters.begin(), monsters.end());
  return players;
}

std::vector<Equipment> all_equipment(const Snapshot& tree) {
  std::vector<Equipment> equipment;
  for (const auto& [name, record] : head_archetypes(tree)) {
    const ObjectValues item = load_object(tree, record);
    if (!is_equipment(item)) continue;
    const ItemPower power = item_power_of(item);
    equipment.push_back({std::string(name), power.stored, power.computed, counts_when_worn(item),
                         slots_with_sign(item, -1)});
  }
  return equipment;
}

std::vector<const Field*> body_slots() {
  std::vector<const Field*> slots;
  for (const Field& field : schema().fields()) {
    if (field.key.starts_with("body_")) slots.push_back(&field);
  }
  return slots;
}

std::vector<std::string_view> flags_to_use(int64_t type, bool is_player) {
  using namespace object_type;
  if (type == kBow && !is_player) return {"can_use_weapon", "can_use_bow"};
  if (type == kArrow || type == kBow || type == kWeapon) return {"can_use_weapon"};
  if (type == kShield) return {"can_use_shield"};
  if (type == kArmour || type == kHelmet || type == kBoots || type == kGloves)
    return {"can_use_armour"};
  if (is_player) return {};
  if (type == kWand || type == kRod) return {"can_use_range"};
  if (type == kRing) return {"can_use_ring"};
  return {};
}

std::string refusal_text(const Outfit& outfit, const Outfit::Item& item) {
  switch (item.refusal) {
    case Outfit::Refusal::not_equipment:
      return "is not equipment";
    case Outfit::Refusal::cannot_use:
      return fmt::format("needs '{}' ({}), which {} lacks", item.lacking->label, item.lacking->key,
                         outfit.body);
    case Outfit::Refusal::wrong_race:
      return fmt::format("is only for {}",
                         replace_all(trim(item.values.pair("race_restriction"), ":"), ":", ", "));
    case Outfit::Refusal::no_slot:
      return fmt::format("needs {} {} slot{}, and {} free", item.slots_needed,
                         to_lower(item.lacking->label), item.slots_needed == 1 ? "" : "s",
                         item.slots_free == 0 ? "none is"
                                              : fmt::format("only {} {}", item.slots_free,
                                                            item.slots_free == 1 ? "is" : "are"));
    case Outfit::Refusal::too_powerful:
      return fmt::format("needs level {}", item.level_needed);
    case Outfit::Refusal::none:
      break;
  }
  return "";
}

}  // namespace arcsmith
