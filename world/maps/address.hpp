#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "world/maps/placed.hpp"

// How people name a map, a tile or an object in a map: "/town/inn:3,4:chest#2/key".
namespace arcsmith {

struct MapAddress {
  std::string map;
  std::optional<MapTile> tile;
  // An object on the tile, and then one in each inventory: "chest", "chest#2" or "2".
  std::vector<std::string> steps;
};

inline bool is_map_address(std::string_view text) { return text.starts_with('/'); }
Result<MapAddress> parse_address(std::string_view text);

// An error suggests the closest path, or says that no maps are open.
Result<const File*> map_named(const Snapshot& tree, std::string_view path);

// The object that the steps choose, or without steps all on the tile, from the bottom up. A part
// stands for its head.
Result<ObjectsOnTiles> objects_at(const Snapshot& tree, const MapAddress& address);

struct AddressedObject {
  FilePtr excerpt;  // It holds the record.
  Record record;
};

// Without steps it is the one object on the tile that is no floor, or else the one floor.
Result<AddressedObject> object_at(const Snapshot& tree, std::string_view address);

// For objects of one map, on tiles or in inventories.
std::vector<std::string> addresses_of(const Snapshot& tree, std::span<const Record> objects);
std::string address_of(const Snapshot& tree, Record object);
// The address of an object in a map, and the name of any other.
std::string name_or_address(const Snapshot& tree, Record object);

}  // namespace arcsmith
