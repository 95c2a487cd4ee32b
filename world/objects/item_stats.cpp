#include "world/objects/item_stats.hpp"

#include <vector>

namespace arcsmith {
namespace {

template <typename Stats, typename Visit>
void for_each_number(Stats& stats, const Visit& visit) {
  visit("exp", stats.exp);
  visit("value", stats.value);
  visit("weight", stats.weight);
  visit("food", stats.food);
  visit("last_sp", stats.last_sp);
  visit("nrof", stats.nrof);
  visit("attacktype", stats.attacktype);
  visit("path_attuned", stats.path_attuned);
  visit("path_repelled", stats.path_repelled);
  visit("path_denied", stats.path_denied);
  visit("hp", stats.hp);
  visit("sp", stats.sp);
  visit("grace", stats.grace);
  visit("maxhp", stats.maxhp);
  visit("maxsp", stats.maxsp);
  visit("maxgrace", stats.maxgrace);
  visit("dam", stats.dam);
  visit("level", stats.level);
  visit("luck", stats.luck);
  visit("wc", stats.wc);
  visit("ac", stats.ac);
  visit("magic", stats.magic);
  visit("item_power", stats.item_power);
  visit("type", stats.type);
  for (size_t i = 0; i < kAttributeKeys.size(); ++i) visit(kAttributeKeys[i], stats.attributes[i]);
  for (size_t i = 0; i < kResistanceKeys.size(); ++i)
    visit(kResistanceKeys[i], stats.resistances[i]);
}

// The schema's index of each number in the order of for_each_number, and then of each flag.
std::vector<size_t> indices_of_stats() {
  std::vector<size_t> indices;
  const auto add = [&](std::string_view key, int64_t = 0) {
    indices.push_back(schema().field(key).index);
  };
  const ItemStats any;
  for_each_number(any, add);
  for (const std::string_view key : kItemFlagKeys) add(key);
  return indices;
}

}  // namespace

ItemStats stats_of(const ObjectValues& object) {
  // Looking seventy keys up for each item was a third of compiling a list.
  static const std::vector<size_t> indices = indices_of_stats();
  std::vector<int64_t> numbers(schema().fields().size());
  for (const auto& [field, value] : object.fields()) {
    if (const auto* number = std::get_if<int64_t>(&value)) numbers[field->index] = *number;
  }
  auto index = indices.begin();
  ItemStats stats;
  for_each_number(stats, [&](std::string_view, auto& field) { assign(field, numbers[*index++]); });
  for (size_t i = 0; i < kItemFlagKeys.size(); ++i) {
    if (numbers[*index++] != 0) stats.mark(static_cast<ItemFlag>(i));
  }
  if (object.flag("invisible")) stats.mark(ItemFlag::invisible);
  if (object.has("slaying")) stats.mark(ItemFlag::slays);
  const ObjectType* type = schema().type(stats.type);
  if (type != nullptr && type->worn) stats.mark(ItemFlag::worn);
  return stats;
}

void store_stats(const ItemStats& stats, ObjectValues& object) {
  for_each_number(stats,
                  [&](std::string_view key, int64_t number) { object.set_number(key, number); });
  for (size_t i = 0; i < kItemFlagKeys.size(); ++i) {
    object.set_number(kItemFlagKeys[i], stats.is(static_cast<ItemFlag>(i)) ? 1 : 0);
  }
}

}  // namespace arcsmith
