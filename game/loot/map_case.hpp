#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "game/loot/loot_case.hpp"
#include "world/maps/placed.hpp"

// Questions about the loot of a map, or of one object in it.
namespace arcsmith {

// What a player can get from an object on a tile.
enum class Yield : uint8_t {
  nothing,
  itself,    // With what it holds.
  contents,  // Of a chest that cannot be lifted.
  treasure,  // What a random treasure leaves in its place.
  drops,     // Once it is destroyed.
  // Clearing a map gives none of these.
  for_sale,
  stock,   // Of a shop floor.
  copies,  // Of a converter or a creator.
};

Yield yield_of(const Glance& object);
constexpr bool is_won_by_clearing(Yield yield) {
  return yield != Yield::nothing && yield < Yield::for_sale;
}

// A roll of a map is hundreds of rolls of its objects, so fewer are made.
inline constexpr int64_t kUsualMapRolls = 1000;

int loot_difficulty_of(const Snapshot& tree, const File& map);

// Each is like `model`, but at the map's difficulty: for clearing the map, for one object in it,
// and for whichever of those a path or an address names.
LootCase map_case(const Snapshot& tree, const File& map, LootCase model = {});
LootCase placed_case(const Snapshot& tree, Record object, LootCase model = {});
Result<LootCase> case_at_address(const Snapshot& tree, std::string_view address, LootCase model);

// One object of each alike group that gives something when the map is cleared.
ObjectsOnTiles objects_to_clear(const Snapshot& tree, const File& map);
// The objects that a case of CaseKind::map covers.
Result<ObjectsOnTiles> objects_of_case(const Snapshot& tree, const LootCase& loot);

// The monsters and generators among some objects, without what the generators will make.
struct Prey {
  int64_t monsters = 0;
  int64_t experience = 0;
};
Prey prey_among(const Snapshot& tree, const ObjectsOnTiles& objects);

// Whether the line only says where its object lies.
bool is_line_of_place(const File& file, const Line& line);
// A text that is equal for objects that differ only in where they lie, in any map.
std::string likeness_of(Record object);

// Whether the map only holds objects for the map editor or for random maps to take.
bool is_palette_map(std::string_view path);
// False also in the folders of tests, templates and maps that nothing leads to.
bool is_played_map(std::string_view path);

}  // namespace arcsmith
