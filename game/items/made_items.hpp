#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/items/item_power.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Equipment whose name or power a map changes.
struct MadeItem {
  std::string archetype;
  std::string name;  // With its title.
  std::string map;
  std::string address;  // Of the first of all that are alike.
  int64_t count = 1;
  ItemPower power;
};

// On its tiles and in inventories, in file order.
std::vector<MadeItem> items_made_in(const Snapshot& tree, const File& map, PowerRules rules);

}  // namespace arcsmith
