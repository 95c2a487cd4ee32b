#pragma once

#include <span>
#include <string>

#include "editor/panels/map/map_selection.hpp"

// What a gesture, a key or a button can do to the open map.
namespace arcsmith {

// The text of the object that the brush paints.
Result<std::string> lines_of_brush(const Ui& ui);
void paint_with_brush(const MapFrame& frame, std::span<const MapTile> tiles);
// Submits it, and if walls are joined, ends those beside a removed one.
void submit_removal(const MapFrame& frame, Result<Change> removal);
void pick_brush_from(const MapFrame& frame, int head);
// From the top of the tile's stack.
void pick_brush_at(const MapFrame& frame, MapTile tile);
void set_entry_point(const MapFrame& frame, MapTile tile);

// These act on the selection.
void connect_selection_to(const MapFrame& frame, MapTile tile);
void copy_selection(const MapFrame& frame);
void delete_selection(const MapFrame& frame);
// It leaves the walls around as they are, so that pasting it back restores the map.
void cut_selection(const MapFrame& frame);

// Opens where it leads, or says why that cannot be done.
void follow_exit(Ui& ui, const MapScene::Exit& exit);
// Follows the tile's exit, or goes to the neighbouring map that has the tile.
void go_beyond(const MapFrame& frame, MapTile tile);

}  // namespace arcsmith
