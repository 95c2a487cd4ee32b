#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/panels/map/map_selection.hpp"
#include "editor/panels/map/sprite_sheet.hpp"
#include "edits/maps/join_walls.hpp"

namespace arcsmith {

// Turns what the pointer and the keys do on the canvas into selections and edits. A drag shows what
// it will do, and makes its one change when the button is let go.
class MapGestures {
 public:
  // Right after the canvas, while it is the last item.
  void follow(const MapFrame& frame);
  void paint(const MapFrame& frame, SpriteSheet& sheet);
  void draw_menu(const MapFrame& frame);

  // The next click on the map puts down what was copied, or connects the chosen object.
  void begin_pasting(Ui& ui);
  void begin_connecting() { doing_ = Doing::connecting; }
  void stop() { doing_ = Doing::nothing; }
  // What a click would do now.
  std::string_view hint(const MapFrame& frame) const;

 private:
  enum class Doing : uint8_t { nothing, using_tool, moving, pasting, connecting };

  void press(const MapFrame& frame, MapTile tile);
  void drag(const MapFrame& frame);
  void release(const MapFrame& frame);
  void finish_move(const MapFrame& frame) const;
  void right_click(const MapFrame& frame, MapTile tile);
  void follow_editing_keys(const MapFrame& frame);
  TileArea dragged_area(const MapScene& scene) const;
  std::vector<MapTile> tiles_of_tool(const MapFrame& frame) const;
  const MapDrawing& ghost_of(const MapFrame& frame, const std::string& lines);
  void paint_brush(const MapFrame& frame, SpriteSheet& sheet, const std::vector<MapTile>& tiles);
  void paint_tool(const MapFrame& frame, SpriteSheet& sheet);

  Doing doing_ = Doing::nothing;
  MapTile start_;
  MapTile last_;
  std::set<MapTile> stroke_;
  std::string carried_;  // The lines of what is moved or pasted.
  TileArea carried_area_;
  Derived<MapDrawing, std::string> ghost_;
  Derived<std::string, std::pair<std::string, std::string>> brush_lines_;
  Derived<std::vector<JoinedPiece>, std::pair<std::string, std::vector<MapTile>>> pieces_;
};

}  // namespace arcsmith
