#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace arcsmith {

enum class MapTool : uint8_t { select, brush, rectangle, outline, fill, erase, pick };

// What all tabs of maps share.
struct MapTools {
  MapTool tool = MapTool::select;
  std::string brush;        // An archetype.
  std::string brush_lines;  // Of an object that was picked, which has lines of its own.
  int erasing = 0;          // An Erasing.

  bool shows_grid = false;
  bool shows_unseen = false;
  bool shows_obstacles = false;
  bool shows_exits = false;
  bool shows_connections = false;
  bool shows_problems = true;
  bool plays_animations = true;
  bool shows_text = false;

  bool paints() const { return tool >= MapTool::brush && tool <= MapTool::fill; }
  void take_brush(std::string archetype, std::string lines = "") {
    brush = std::move(archetype);
    brush_lines = std::move(lines);
  }
};

}  // namespace arcsmith
