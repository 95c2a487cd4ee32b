#pragma once

#include <functional>
#include <span>
#include <vector>

#include "checks/core/subject.hpp"
#include "world/maps/tiling.hpp"

namespace arcsmith {

// An object on a tile. It may be the sample that stands for it.
struct StackedObject {
  const Subject* object = nullptr;
  bool is_floor = false;
};
// From the bottom up.
using ObjectStack = std::span<const StackedObject>;

// A place in a stack.
struct StackPlace {
  MapTile tile;
  size_t level = 0;
};

// A whole map as the rules see it: its samples, and how they are stacked on its tiles.
class SurveyedMap {
 public:
  // `objects` are all those of the excerpt `samples`.
  SurveyedMap(const File& samples, std::span<const Subject> objects);

  const File& file() const { return file_; }
  std::span<const Subject> objects() const { return objects_; }
  // Nobody enters such a map: random maps take their objects from it.
  bool is_style() const { return file_.game_path().starts_with("/styles/"); }
  // Empty outside the map.
  ObjectStack at(MapTile tile) const { return stack(file_.stacks().at(tile.x, tile.y)); }

  // By x, then y. The test is made once for all tiles that are alike.
  std::vector<MapTile> tiles_where(const std::function<bool(ObjectStack)>& test) const;
  std::vector<StackPlace> places_where(
      const std::function<bool(ObjectStack, size_t level)>& test) const;
  // Gives each place with the very object that is there, on which a finding can be made.
  void visit(const std::vector<StackPlace>& places,
             const std::function<void(const StackPlace&, const Subject& object)>& visitor) const;

 private:
  ObjectStack stack(size_t id) const;

  const File& file_;
  std::span<const Subject> objects_;
  std::vector<uint8_t> in_use_;
  std::vector<StackedObject> stacked_;  // One stack after another.
  std::vector<size_t> starts_;          // Of each stack, and the end of the last.
};

}  // namespace arcsmith
