#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/written_map.hpp"

namespace arcsmith {

// Objects that leave a map's tiles and others that arrive there, made into one change.
class TileDraft {
 public:
  TileDraft(const Snapshot& tree, const WrittenMap& map, Laying laying = Laying::as_placed)
      : tree_(tree), map_(map), laying_(laying) {}

  // `object` must be of this map. The comments above it are taken away with it.
  void move(const WrittenObject& object, MapTile to);
  // `model` may be of any map. False if the tile has just such an object already.
  bool add(const WrittenObject& model, MapTile to);

  Result<Change> change(std::string label) &&;

 private:
  struct Newcomer {
    MapTile tile;
    std::string text;
    bool is_ground = false;
  };

  const WrittenObject* top_ground(MapTile tile) const;
  void settle(std::span<Newcomer> newcomers);
  void insert(uint32_t offset, std::span<const Newcomer> newcomers);

  const Snapshot& tree_;
  const WrittenMap& map_;
  Laying laying_;
  std::vector<Newcomer> newcomers_;
  std::set<const WrittenObject*> leaving_;
  Splices removals_;
  Splices insertions_;
};

// Whether an object has no inventory, and no lines but those of its place.
bool is_plain_copy(Record object);

// A text from `copy_objects` as a map of its own. It has at least one object.
Result<FilePtr> loose_objects(std::string_view text);

}  // namespace arcsmith
