#pragma once

#include <string>

#include "site/notes.hpp"
#include "world/maps/drawing.hpp"

namespace arcsmith {

// The JSON from which site/web/map.js draws a map:
//   looks   [face, seconds a frame, frames...]
//   things  [name, page, 1 for an exit]
//   piles   three numbers each: the pile below, a layer and a look, or else layer 10 and a thing.
//           They count from 1, and 0 is the empty one.
//   tiles   the pile on each tile, in rows of `columns`. A negative number, -N, repeats the
//           pile before it N times.
std::string tile_data_of(const WikiNotes& notes, const Article& map, const MapStacks& stacks,
                         const MapDrawing& drawing);

}  // namespace arcsmith
