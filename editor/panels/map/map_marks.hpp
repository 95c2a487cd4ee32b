#pragma once

#include <map>
#include <string>
#include <string_view>

#include "editor/panels/map/map_selection.hpp"

// What is painted over the picture of a map.
namespace arcsmith {

// These colours are for the pictures of a map, and so are the same in both themes.
inline constexpr ImU32 kMarkBlue = IM_COL32(108, 168, 255, 255);
inline constexpr ImU32 kMarkRed = IM_COL32(255, 96, 88, 255);
inline constexpr ImU32 kMarkGreen = IM_COL32(86, 211, 100, 255);
inline constexpr ImU32 kMarkYellow = IM_COL32(255, 204, 77, 255);

// With a dark edge, so that it shows on any ground.
void paint_outline(const ImRect& box, ImU32 colour);
// Words on a dark plate, centred above a point.
ImRect box_of_tag(ImVec2 foot, std::string_view text);
void paint_tag(ImVec2 foot, std::string_view text, ImU32 colour = IM_COL32_WHITE);
// An icon on a dark disc, in the top right corner of a tile.
void paint_badge(const ImRect& tile, const char* icon, ImU32 colour);

void paint_map_grid(const MapCamera& camera, TileArea area);
void paint_obstacles(const MapFrame& frame);
// With the entry point.
void paint_exits(const MapFrame& frame);
// Paints the connections of all groups, or only those of the chosen object.
void paint_connections(const MapFrame& frame, bool all);

struct ProblemOnTile {
  Severity severity = Severity::error;  // The worst.
  std::string message;
};
using ProblemsOnTiles = std::map<MapTile, ProblemOnTile>;

ProblemsOnTiles problems_on_tiles(const Ui& ui, const MapScene& scene);
void paint_problem_marks(const MapCamera& camera, const ProblemsOnTiles& problems);

}  // namespace arcsmith
