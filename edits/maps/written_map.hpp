#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/change.hpp"
#include "world/maps/tiling.hpp"

// What the edits of maps share: where in the file each tile's objects are, and where new ones go.
namespace arcsmith {

// An object on a tile, with the parts that old maps write after "More".
struct WrittenObject {
  Record head;
  int last = 0;  // The index of its last part, or else its own.
  MapTile tile;

  Span span() const { return {head.object().opening.begin, head.with(last).object().closing.end}; }
  // The splices that move it there. A coordinate of 0 has no line.
  Splices moved_to(MapTile place) const;
  // Its lines after those splices, each with a LF.
  std::string text_at(MapTile place) const;
  // The tiles that it would cover with its head there.
  std::vector<MapTile> tiles_from(const Snapshot& tree, MapTile place) const;
};

class WrittenMap {
 public:
  explicit WrittenMap(const File& map);

  const File& file() const { return map_; }
  // In file order.
  const std::vector<WrittenObject>& objects() const { return objects_; }
  // Its width and height. Where the header lacks them, as far as its objects go.
  MapTile size() const { return size_; }
  bool holds(MapTile tile) const;
  // From the bottom up.
  std::span<const WrittenObject* const> at(MapTile tile) const;
  // The objects of these records, each once, in file order. A part after "More" gives its head.
  std::vector<const WrittenObject*> those_of(std::span<const Record> records) const;

  // Most maps go column by column, and some row by row.
  bool comes_before(MapTile one, MapTile other) const;
  // Offsets for the lines of a new object.
  uint32_t top_of(MapTile tile) const;
  uint32_t bottom_of(MapTile tile) const;

 private:
  void read_objects();

  const File& map_;
  MapTile size_;
  bool by_rows_ = false;
  std::vector<WrittenObject> objects_;
  std::vector<const WrittenObject*> by_tile_;
};

// Refuses a map in which it is not clear where the header or an object ends.
Result<> check_map_is_whole(const File& map);

// "3,4"
std::string tile_text(MapTile tile);

// Gives an exit, a teleporter or a pit that `hp` and `sp`. What its archetype says needs no line.
Splices put_destination(const Snapshot& tree, Record object, MapTile to);

}  // namespace arcsmith
