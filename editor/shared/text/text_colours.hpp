#pragma once

#include <imgui.h>

#include <string_view>

#include "formats/file.hpp"

namespace arcsmith {

// Paints the line that starts at `offset` of the file, in the current font. `utf8` is how it reads.
void paint_content_line(ImVec2 at, std::string_view utf8, const File& file, uint32_t offset,
                        float opacity);

}  // namespace arcsmith
