#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "editor/context/platform.hpp"
#include "world/pictures/frame_grid.hpp"

// What the grid of an animation and that of new pictures share.
namespace arcsmith {

inline constexpr float kFrameCellWidth = 76;
inline constexpr float kFacingLabelWidth = 72;

// A picture over its name. True if it was clicked.
bool frame_cell(const char* id, const Result<Texture>& picture, std::string_view name,
                bool selected);

// A line for each facing with its directions, and one in red for what is left over. `draw_cell`
// gets the index of each frame.
void draw_grid_rows(const FrameGrid& grid, const std::function<void(int)>& draw_cell);
float height_of_rows(const FrameGrid& grid);

// A drop-down, which returns the number that was chosen.
std::optional<int> facings_choice(int facings);

}  // namespace arcsmith
