#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "game/loot/odds.hpp"
#include "world/maps/placed.hpp"

namespace arcsmith {

// Where a player gets an item: objects of one map that give it alike, or a formula.
struct ItemPlace {
  enum class How : uint8_t { lying, chest, drop, spawn, shop, converter, creator, dialog, formula };

  How how = How::lying;
  std::string item;       // Its archetype.
  std::string source;     // The archetype of the objects, or the cauldron of the formula.
  std::string own_name;   // Of the objects, if it is not their archetype's.
  std::string item_name;  // Likewise of the item.
  std::string cost;       // What a converter or a formula takes.
  Estimate chance{1};     // That one of the objects gives any.
  double units = 1;       // From one of them, in the mean.
  int64_t count = 1;      // Of the objects.
  std::string map;        // Empty for a formula.
  int difficulty = 0;
  std::string address;  // Of the first of them, as are the tile and the line.
  MapTile tile;
  Origin file;
  int line = 0;

  // The chance that any of the objects gives the item.
  double chance_of_any() const;
};

// The best place has the least rank. `map` is empty for a formula.
using PlaceRank = std::tuple<bool, float, bool, int, double>;
PlaceRank rank_of_place(std::string_view map, double chance, int difficulty, double units);

// What a generator, a converter or a creator copies. Empty for any other object.
std::vector<Record> things_made_by(const Snapshot& tree, const Glance& maker);

// Looks for one archetype, or for all, in any number of maps, and shares the work between them.
class ItemFinder {
 public:
  // `model` has the rolls and the seed for shops. With no `item` it finds every one.
  ItemFinder(const Snapshot& tree, Record item, LootCase model);

  // The results do not yet say where the object is, and are valid until the next call.
  std::span<const ItemPlace> in_object(Record object);
  std::vector<ItemPlace> in_map(const File& map);
  // Content that breaks the server, and kept some objects from being looked at.
  const std::vector<Error>& faults() const { return faults_; }

 private:
  bool may_have(Record object) const;
  std::vector<ItemPlace> work_out(const Glance& object, std::span<const Record> products);
  std::vector<ItemPlace> as_yield(Record object);
  std::vector<ItemPlace> as_product(const Glance& maker, std::span<const Record> products);
  bool wants(std::string_view archetype) const { return item_.empty() || archetype == item_; }
  std::string own_name_of(Record object) const;

  const Snapshot& tree_;
  std::string_view item_;
  std::unordered_set<std::string_view> lists_;  // The lists that can make the item.
  LootCalculator calculator_;
  LootCase model_;  // At the difficulty of `map_`.
  const File* map_ = nullptr;
  std::unordered_map<std::string, std::vector<ItemPlace>> by_likeness_;
  size_t remembered_ = 0;  // Places in `by_likeness_`.
  std::vector<Error> faults_;
};

struct ItemPlaces {
  // The likeliest first, and among those the easiest map. Maps that are not played come last.
  std::vector<ItemPlace> places;
  std::vector<Error> faults;
};

// In every map, at its own difficulty, and among the formulae.
Result<ItemPlaces> find_places(const Snapshot& tree, std::string_view archetype,
                               const LootCase& model, const Effort& effort);

}  // namespace arcsmith
