#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "world/maps/placed.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

struct PlacedObject {
  Record record;  // Its lines in the map. For a part that the server adds, its archetype.
  MapTile tile;
  int head = kNoRecord;  // Of a part: the index of its head among all objects.
  // Without `x`, `y` and `elevation`, so that objects that are alike share them.
  std::shared_ptr<const ObjectValues> values;
};

// What lies on each tile of one map, once the server has added the parts and before any treasure.
// It is many times the map's size, and so is for a map that is being looked at. It points into the
// snapshot.
class MapStacks {
 public:
  // Indices of objects, from the bottom up.
  using Stack = std::pair<MapTile, std::span<const int>>;

  MapStacks(const Snapshot& tree, const File& map);
  MapStacks(const MapStacks&) = delete;  // The stacks point into it.
  MapStacks& operator=(const MapStacks&) = delete;

  // The file that the records of written objects point into: the map itself if it is parsed.
  const FilePtr& excerpt() const { return excerpt_; }
  // The objects written in the file, in file order, and then the parts that the server adds.
  const std::vector<PlacedObject>& objects() const { return objects_; }
  // By x, then y. A part beyond an edge is at that tile, off the map.
  const std::vector<Stack>& stacks() const { return stacks_; }
  std::span<const int> at(MapTile tile) const;

 private:
  FilePtr excerpt_;
  std::vector<PlacedObject> objects_;
  std::vector<int> stacked_;  // One stack after another.
  std::vector<Stack> stacks_;
};

}  // namespace arcsmith
