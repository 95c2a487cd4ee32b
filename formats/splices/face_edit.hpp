#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "formats/file.hpp"

// Splices for animations, in a .face file or inline, and for face blocks.
namespace arcsmith {

inline constexpr int kMaxFrames = 255;

// Refuses a name that the server would not read back as one frame.
Result<> check_frame_name(std::string_view face);
Result<> check_frame_count(int count);
// Checks the names and the number of an animation's frames.
Result<> check_frames(const std::vector<std::string>& frames);

bool is_closed(const File& file, const Animation& animation);

// A new frame beside the one at `index`.
Splice insert_frame(const File& file, const Animation& animation, size_t index, bool after,
                    std::string_view face);
Splice remove_frame(const File& file, const Animation& animation, size_t index);
// Writes the names over the old ones, and adds or removes lines at the end. Comments stay put.
Splices put_frames(const File& file, const Animation& animation,
                   const std::vector<std::string>& frames);
// A new line comes first in the block. One facing needs none.
Splices put_facings(const File& file, const Animation& animation, int facings);

// Changes the value on the key's line, or adds a line before the block's "end".
Splices put_face_line(const File& file, const FaceBlock& block, std::string_view key,
                      std::string_view value);

}  // namespace arcsmith
