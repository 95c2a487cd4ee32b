#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"
#include "world/maps/tiling.hpp"

// Edits of what lies on a map's tiles. `map` is a map or the excerpt with all its objects, and each
// Record lies on one of its tiles. New lines go where the file's order has them, and no other line
// changes. A change is empty if there is nothing to do.
namespace arcsmith {

// A rectangle with both corners in it.
struct TileArea {
  MapTile least;
  MapTile most;

  static TileArea between(MapTile corner, MapTile opposite);
  bool contains(MapTile tile) const;
  bool operator==(const TileArea&) const = default;
};

// The tiles of the area that are on the map, column by column.
std::vector<MapTile> tiles_in(const File& map, TileArea area);
// The tiles that join `start` by their sides, have the same floor, and have walls only if `start`
// has. For a floor, the fill goes under everything but walls and doors. For anything else, it stops
// at any tile that has other things on it than `start` has.
std::vector<MapTile> tiles_to_fill(const Snapshot& tree, const File& map, MapTile start,
                                   std::string_view archetype);
// The objects whose heads stand in the area, in file order.
std::vector<Record> objects_in(const File& map, TileArea area);
// Plain ground, which replaces its like: a visible floor that is no exit, pit or other machine.
bool is_ground(const Snapshot& tree, Record object);

// The text of a plain copy. An error suggests the closest name.
Result<std::string> lines_of_archetype(const Snapshot& tree, std::string_view archetype);
// On top of each stack; a floor replaces the top floor, or else goes to the bottom. A tile that has
// just such an object already is left out, and so is one where a big object would overlap its like
// or leave the map. It is refused if the object fits on none.
Result<Change> place_archetype(const Snapshot& tree, const File& map,
                               std::span<const MapTile> tiles, std::string_view archetype);
// The same for the first object of a text from `copy_objects`, with its own lines and inventory.
Result<Change> place_copies(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                            std::string_view text);

enum class Erasing : uint8_t {
  top,          // The top object, a floor only if nothing else is there.
  above_floor,  // All but floors.
  all,
};
// A big object counts on each of its tiles. With an `archetype`, only copies of that count.
Result<Change> erase_tiles(const Snapshot& tree, const File& map, std::span<const MapTile> tiles,
                           Erasing what, std::string_view archetype = "");
Result<Change> remove_objects(std::span<const Record> objects);

// They land as placed ones do, and keep their order. It is refused if one would leave the map.
Result<Change> move_objects(const Snapshot& tree, std::span<const Record> objects, MapTile by);
// Their lines, with places that count from `corner`, and with exits that work from any map.
std::string copy_objects(const Snapshot& tree, std::span<const Record> objects, MapTile corner);
// The area from 0, 0 to the furthest head in a text from `copy_objects`. Any other text is an
// error.
Result<TileArea> area_of_copy(std::string_view text);
enum class Laying : uint8_t {
  as_placed,
  on_floor,  // Just above the top floor, which stays even under another floor.
};
// Refused if an object would lie off the map.
Result<Change> paste_objects(const Snapshot& tree, const File& map, std::string_view text,
                             MapTile corner, Laying laying = Laying::as_placed);

// Moves the object to `position`, from 0 at the bottom, among the objects written on its tile.
Result<Change> restack_object(Record object, size_t position);

}  // namespace arcsmith
