#pragma once

#include <imgui.h>

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "editor/context/look.hpp"

// Text of any bytes. Content never goes through an ImGui label or format string, where "##" and
// "%s" mean something. A colour of 0 is that of ordinary text.
namespace arcsmith {

float text_width(std::string_view text, Font font = Font::body);

// An item as high as a control, so that it lines up with them. Text wider than `width` ends in an
// ellipsis and has a tooltip. A `width` of 0 is as wide as the text, up to the room that is left.
void label(std::string_view text, ImU32 colour = 0, Font font = Font::body, float width = 0);
void right_label(std::string_view text, ImU32 colour = 0, Font font = Font::mono, float width = 0);
// Wraps at the right edge.
void paragraph(std::string_view text, ImU32 colour = 0, Font font = Font::body);

// A label and a paragraph in small, dim letters.
inline void dim_caption(std::string_view text, float width = 0) {
  label(text, colours().dim, Font::caption, width);
}
inline void dim_note(std::string_view text) { paragraph(text, colours().dim, Font::caption); }

// The corners of the last item, less margins in logical pixels.
inline std::pair<ImVec2, ImVec2> item_box(float left = 0, float right = 0) {
  return {ImGui::GetItemRectMin() + px(left, 0), ImGui::GetItemRectMax() - px(right, 0)};
}

// These paint, and add no item. They centre the text between the top and bottom of the box.
// The first is true if it had to cut the text.
bool paint_text(ImVec2 min, ImVec2 max, std::string_view text, ImU32 colour = 0,
                Font font = Font::body);
// In the box of the last item, that many logical pixels from its left.
bool paint_on_item(float left, std::string_view text, ImU32 colour = 0, Font font = Font::body);
// With the bytes at the offsets `lit` in the accent colour.
bool paint_match(ImVec2 min, ImVec2 max, std::string_view text, std::span<const size_t> lit);
// At the right edge; it returns the text's left edge.
float paint_text_right(ImVec2 min, ImVec2 max, std::string_view text, ImU32 colour, Font font);

// For the last item.
void tooltip(std::string_view text);

// Moves on to the next line unless an item of that width fits after the last one.
void same_line_if_fits(float width);
// Puts the cursor on the last item's line, so that `width` ends at the right edge.
void same_line_at_right(float width);
void gap(float logical_pixels);

// An error's message with a capital and a full stop, unless it ends in a question.
inline std::string as_sentence(std::string_view message) {
  return capitalised(message) + (message.ends_with('?') ? "" : ".");
}

}  // namespace arcsmith
