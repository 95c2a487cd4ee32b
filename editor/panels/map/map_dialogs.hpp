#pragma once

#include <functional>
#include <vector>

#include "editor/panels/map/sprite_sheet.hpp"
#include "editor/widgets/search_list.hpp"

// What the tab of a map leads to.
namespace arcsmith {

// In exit_dialog.cpp. It asks where the object of a map is to lead.
void begin_linking(Ui& ui, Record exit);
// In reshape_dialog.cpp.
void begin_reshaping(Ui& ui, const File& map);
// In world_view.cpp.
void open_world_around(Ui& ui, const File& map);

// Maps for NamePicker::among: the unsaved first, then those in the folder of `near`.
std::vector<SearchList::Choice> map_choices(const Ui& ui, const File& near);

// A map to look at in a dialog. A drag pans it.
class MapPreview {
 public:
  // It starts with all of `area` in view. `paint_marks` paints over the map.
  void draw(Ui& ui, const File& map, TileArea area, float height,
            const std::function<void()>& paint_marks);

  MapCamera camera;

 private:
  SpriteSheet sheet_;
  Derived<MapDrawing, const File*> drawing_;
  const File* shown_ = nullptr;  // Only compared.
  TileArea fitted_;
};

}  // namespace arcsmith
