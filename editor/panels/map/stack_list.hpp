#pragma once

#include "editor/panels/map/map_selection.hpp"

namespace arcsmith {

// The objects on the chosen tile, the top one first, to choose, reorder and remove.
void draw_stack_list(const MapFrame& frame, MapTile tile);

}  // namespace arcsmith
