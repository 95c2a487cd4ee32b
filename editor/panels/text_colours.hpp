#pragma once

#include <imgui.h>

#include <string_view>

namespace arcsmith {

// Paints one line of a content file in the current font. `is_prose` is for a line of a msg or lore.
void paint_content_line(ImVec2 at, std::string_view utf8, bool is_prose, float opacity);

}  // namespace arcsmith
