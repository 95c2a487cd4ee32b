#pragma once

#include <functional>
#include <vector>

#include "world/maps/tiling.hpp"
#include "world/objects/glance.hpp"

// The objects that the server puts on a map's tiles. `load_object` gives the values of each.
namespace arcsmith {

// Where the object, or the one that holds it, comes to lie: outside the map, at the nearest edge.
MapTile tile_of(const Glance& object);
MapTile tile_of(const Snapshot& tree, Record object);
// The same for a place on the map.
MapTile nearest_tile_on(const File& map, MapTile place);
// Whether it is written after "More", and so is a part of the object before it.
bool is_written_as_part(Record object);

struct ObjectsOnTiles {
  FilePtr excerpt;
  // In file order, without inventories and without those that the server loses.
  std::vector<Record> objects;

  // How many objects this one stands for.
  int64_t count_of(Record object) const { return excerpt->count_of(object.object()); }
};

// One object of each group of alike objects. This is cheap enough to run on all maps.
ObjectsOnTiles samples_on_tiles(const Snapshot& tree, const File& map);
// Every object that passes the test, which must not ask for `x` or `y`. Without a test, all
// objects.
ObjectsOnTiles objects_on_tiles(const Snapshot& tree, const File& map,
                                const std::function<bool(const Glance&)>& test = nullptr);

// The part archetypes that the server adds to an object on a tile, with their offsets as `x` and
// `y`.
std::vector<Record> added_parts(const Snapshot& tree, const Glance& head);

}  // namespace arcsmith
