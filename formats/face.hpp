#pragma once

#include <string_view>

#include "records.hpp"

namespace arcsmith {

// Reads a .face file, and the "faces" and "animations" files of an installed game.
Parsed parse_faces(std::string_view bytes);

// Adds a "facings" line or a frame. `text` points into the bytes that `file` walks.
void add_animation_line(Animation& animation, std::string_view text, const LineReader& file);

}  // namespace arcsmith
