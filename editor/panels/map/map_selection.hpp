#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"
#include "editor/panels/map/map_camera.hpp"
#include "editor/panels/map/map_scene.hpp"

namespace arcsmith {

// The chosen tiles of a map and, on a single one, the chosen object.
class MapSelection {
 public:
  const std::optional<TileArea>& area() const { return area_; }
  // Nothing unless the area is one tile.
  std::optional<MapTile> tile() const;
  // A head, as the stacks count it, or kNoRecord.
  int object() const { return object_; }
  // The object, or the chosen item of its inventory. False if there is none.
  Record member(const MapScene& scene) const;
  // It changes whenever another object or item is chosen.
  int revision() const { return revision_; }
  // All on the tiles of an area, or the one object.
  std::vector<Record> objects(const MapScene& scene) const;

  void clear();
  // If the area is one tile, this also chooses its top object.
  void choose_area(const MapScene& scene, TileArea area);
  // `object` lies on the tile, or has a part there.
  void choose_object(const MapScene& scene, MapTile tile, int object, int member = 0);
  // The innermost object whose text holds that byte. False if there is none.
  bool choose_text(const MapScene& scene, uint32_t offset);

  // What to choose once the edit of this frame is made: on one tile, the object of that name which
  // is nearest to that level of the stack.
  void expect(TileArea area, std::string name = "", int level = INT16_MAX);
  // Call in each frame. It finds the object again in a scene that `is_new`.
  void follow(const MapScene& scene, bool is_new);

 private:
  struct Wanted {
    TileArea area;
    std::string name;
    int level = 0;
  };

  void note_object(const MapScene& scene, int object);
  void find(const MapScene& scene, const Wanted& wanted);

  std::optional<TileArea> area_;
  int object_ = kNoRecord;
  int member_ = 0;  // Counted from the object, in the parse.
  int revision_ = 0;
  // These identify the chosen object again after an edit.
  std::string name_;
  MapTile head_tile_;
  size_t objects_on_map_ = 0;
  std::optional<Wanted> expected_;
};

// What the parts of a map's tab share in one frame.
struct MapFrame {
  Ui& ui;
  MapScene& scene;
  MapCamera& camera;
  MapSelection& selection;
  bool& joins_walls;
};

}  // namespace arcsmith
