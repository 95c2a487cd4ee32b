#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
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
  MapStacks(const Snapshot& tree, const File& map);

  // The records of written objects are of this. It is the map itself if that is parsed.
  const FilePtr& excerpt() const { return excerpt_; }
  // Those that are written, in file order, and then the parts that the server adds.
  const std::vector<PlacedObject>& objects() const { return objects_; }
  // Indices of objects, from the bottom up. A part beyond an edge is at that tile, off the map.
  const std::map<MapTile, std::vector<int>>& stacks() const { return stacks_; }
  std::span<const int> at(MapTile tile) const;

 private:
  std::shared_ptr<const ObjectValues> shared_values(const Snapshot& tree, Record object);
  void add_parts_of(const Snapshot& tree, int head);
  void add(PlacedObject object);

  FilePtr excerpt_;
  std::vector<PlacedObject> objects_;
  std::map<MapTile, std::vector<int>> stacks_;
  std::unordered_map<std::string, std::shared_ptr<const ObjectValues>> values_by_lines_;
};

}  // namespace arcsmith
