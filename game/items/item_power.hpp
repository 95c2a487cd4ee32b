#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "world/objects/item_stats.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

enum class PowerRules : uint8_t { server, manual_2005 };

struct ItemPower {
  static constexpr std::string_view kStoredKey = "item_power";

  struct Part {
    std::string_view label;
    int64_t count = 0;
  };
  std::vector<Part> parts;  // Those that are not 0.
  int64_t count = 0;        // Of enchantments: the sum of the parts.
  int64_t computed = 0;
  int64_t stored = 0;
  int64_t level_needed = 1;   // To equip this item alone. It follows the stored power.
  bool extrapolated = false;  // The manual's table stops before this count.
};

ItemPower item_power_of(const ObjectValues& item, PowerRules rules = PowerRules::server);

// The server's count alone, which is quick.
int64_t enchantment_count(const ItemStats& item);

// The server's power for a count of enchantments.
int64_t power_for_count(int64_t count);

// Whether the object is of a type that counts towards its wearer's item power.
bool counts_when_worn(const ObjectValues& item);

}  // namespace arcsmith
