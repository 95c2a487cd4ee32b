#pragma once

#include <string_view>

#include "editor/context/look.hpp"
#include "editor/context/ui.hpp"

namespace arcsmith {

void paint_checker(ImVec2 min, ImVec2 max);
// What stands in for an image that is missing or damaged.
void paint_crossed_box(ImVec2 min, ImVec2 max);

// In a square: at a whole scale if it fits, and shrunk if it is a big image.
void paint_texture(const Result<Texture>& texture, ImVec2 min, float side);
// The same for a face. With none it paints `icon` instead.
void paint_thumbnail(Ui& ui, std::string_view face, ImVec2 min, float side,
                     const char* icon = nullptr);
// The same for an archetype, with a sign for one that has no face.
void paint_archetype(Ui& ui, std::string_view name, ImVec2 min, float side = px(32));
// `paint_thumbnail` as an item.
void thumbnail(Ui& ui, std::string_view face, float side, const char* icon = nullptr);

const char* icon_of(Kind kind);

}  // namespace arcsmith
