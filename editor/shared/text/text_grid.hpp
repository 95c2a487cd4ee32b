#pragma once

#include <imgui_internal.h>

#include <cstdint>

#include "editor/shared/text/text_buffer.hpp"

namespace arcsmith {

// Where the lines of a text are on the screen, and how far it is scrolled. It scrolls by itself, as
// a float cannot count the pixels of a million lines.
class TextGrid {
 public:
  // Fills the current window, in the current font.
  void lay_out(const TextBuffer& buffer);
  // The wheel and the bars. True while a bar is dragged.
  bool scroll(const TextBuffer& buffer);
  // Scrolls as little as it takes to show the offset.
  void reveal(const TextBuffer& buffer, uint32_t offset);
  // Scrolls the line to the top, with a few lines above it.
  void bring_to_top(int line);

  // With the line numbers, and without the scroll bar.
  const ImRect& box() const { return box_; }
  float text_left() const { return box_.Min.x + gutter_; }
  int first_line() const { return static_cast<int>(scroll_y_ / line_height_); }
  int lines_in_page() const;
  bool shows(int line) const {
    return line >= first_line() && line < first_line() + lines_in_page();
  }
  // Up to the right edge.
  int columns_shown() const;

  ImRect row_of(int line) const;
  // The part of the span that is on that line. A line ending takes one cell.
  ImRect box_of(const TextBuffer& buffer, int line, Span span) const;
  uint32_t offset_at(const TextBuffer& buffer, ImVec2 point) const;

 private:
  ImRect box_;
  float gutter_ = 0;
  float cell_width_ = 1;
  int line_height_ = 1;
  ImS64 scroll_x_ = 0;
  ImS64 scroll_y_ = 0;
};

}  // namespace arcsmith
