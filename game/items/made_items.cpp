#include "game/items/made_items.hpp"

#include <utility>

#include "world/maps/address.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

std::string name_with_title(const ObjectValues& item) {
  return std::string(item.text("name"))
      .append(item.has("title") ? " " : "")
      .append(item.text("title"));
}

}  // namespace

std::vector<MadeItem> items_made_in(const Snapshot& tree, const File& map, PowerRules rules) {
  const FilePtr samples = map.samples();
  std::vector<MadeItem> items;
  std::vector<Record> records;
  for (int index = 0; index <= last_index(samples->parsed().objects); ++index) {
    const Record record{samples.get(), index};
    const Glance glance(tree, record);
    const ObjectType* type = schema().type(glance.type());
    if (type == nullptr || !type->powered || !glance.archetype()) continue;
    const ObjectValues item = load_without_inventory(tree, record);
    const ObjectValues usual = load_without_inventory(tree, glance.archetype());
    ItemPower power = item_power_of(item, rules);
    const ItemPower usual_power = item_power_of(usual, rules);
    if (power.stored == usual_power.stored && power.count == usual_power.count &&
        name_with_title(item) == name_with_title(usual))
      continue;
    records.push_back(record);
    items.push_back({std::string(record.object_name()), name_with_title(item),
                     std::string(map.game_path()), "",
                     samples->count_of(outermost_object(record).object()), std::move(power)});
  }
  std::vector<std::string> addresses = addresses_of(tree, records);
  for (size_t i = 0; i < items.size(); ++i) items[i].address = std::move(addresses[i]);
  return items;
}

}  // namespace arcsmith
