#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "game/items/item_power.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// What a creature can wear at once.
struct Outfit {
  static constexpr int64_t kMostLevel = 32767;

  struct Slot {
    const Field* field = nullptr;
    int64_t has = 0;
    int64_t used = 0;
    std::vector<std::string> items;
  };

  enum class Refusal : uint8_t {
    none,
    not_equipment,
    cannot_use,
    wrong_race,
    no_slot,
    too_powerful
  };

  struct Item {
    std::string archetype;
    ObjectValues values;
    ItemPower power;
    Refusal refusal = Refusal::none;
    const Field* lacking = nullptr;  // The slot, or the "can_use_" flag.
    int64_t slots_needed = 0;
    int64_t slots_free = 0;
    int64_t level_needed = 0;  // With what was put on before it.
  };

  std::string body;
  int64_t level = 1;
  bool limited_by_power = true;  // Only players are.
  std::vector<Slot> slots;       // Those that the body has.
  std::vector<Item> items;
  int64_t power = 0;        // Of what is worn.
  int64_t least_level = 1;  // For all that is worn, or refused only for its power.
};

// Puts the items on in order. One that is refused stays off.
Result<Outfit> dress(const Snapshot& tree, std::string_view body, int64_t level,
                     const std::vector<std::string>& items);

// "needs 1 arm slot, and none is free". Empty for an item that is worn.
std::string refusal_text(const Outfit& outfit, const Outfit::Item& item);

// The flags that a creature needs for this type of item. Players need fewer than monsters.
std::vector<std::string_view> flags_to_use(int64_t type, bool is_player);

// The player races, then the monsters that have body slots.
std::vector<std::string> outfit_bodies(const Snapshot& tree);

struct Equipment {
  std::string archetype;
  int64_t stored_power = 0;
  int64_t computed_power = 0;
  bool counts_when_worn = false;
  std::vector<const Field*> slots;  // That it takes.
};

// Everything that takes a slot or counts when worn, by name.
std::vector<Equipment> all_equipment(const Snapshot& tree);

std::vector<const Field*> body_slots();

}  // namespace arcsmith
