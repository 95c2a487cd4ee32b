#pragma once

#include "editor/panels/map/map_gestures.hpp"
#include "editor/widgets/name_picker.hpp"

namespace arcsmith {

// The tools, what they paint with, and the switches of what is shown.
class MapToolbar {
 public:
  void draw(const MapFrame& frame, MapGestures& gestures);

 private:
  void draw_brush(const MapFrame& frame, float width);

  NamePicker picker_;
};

}  // namespace arcsmith
