#pragma once

#include <string_view>

#include "formats/syntax/records.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

// Reads a .face file, and the "faces" and "animations" files of an installed game.
Parsed parse_faces(std::string_view bytes);

// Adds a "facings" line or a frame. `text` points into the bytes that `file` walks.
void add_animation_line(Animation& animation, std::string_view text, const LineReader& file);

// Frames and smooth faces. The first line of a "face" block is no reference to its face.
void add_picture_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
