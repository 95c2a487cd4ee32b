#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"

namespace arcsmith {

// The bytes of a file as they are, with a caret and a selection. Nothing is decoded or converted,
// so an edit changes only the bytes that it is about. Lines count from 0.
class TextBuffer {
 public:
  // Takes on these bytes. The caret stays with the text around it, or else goes to what changed.
  // False if they are the ones that it has.
  bool follow(std::string_view bytes, bool caret_to_change);

  const std::string& bytes() const { return bytes_; }
  int line_count() const { return static_cast<int>(starts_.size()); }
  int line_of(uint32_t offset) const;
  // Without its line ending, or the byte order mark before the first.
  Span span_of(int line) const;
  std::string_view text(Span span) const {
    return std::string_view(bytes_).substr(span.begin, span.size());
  }

  uint32_t caret() const { return caret_; }
  Span selection() const;
  // A place inside a character or a line ending counts as the one before.
  void move_to(uint32_t offset, bool extend = false);
  void select(Span span);

  // The place one character or word from the caret. A line ending is one character.
  uint32_t beside_caret(bool forward, bool by_word) const;
  Span word_at(uint32_t offset) const;
  // With its ending.
  Span whole_line(int line) const;

  // Replaces the selection. Each LF or CRLF in `typed` becomes the ending of the caret's line.
  Splice write(std::string_view typed);

 private:
  void replace(Span span, std::string_view bytes);

  std::string bytes_;
  std::vector<uint32_t> starts_{0};
  uint32_t caret_ = 0;
  uint32_t anchor_ = 0;
};

// A line on a grid of equal cells. A tab reaches the next stop, a control character is spelt out,
// and a byte that is not UTF-8 is Latin-1.
int column_of(std::string_view line, size_t offset);
// The edge of a character that is nearest to the column.
size_t offset_of_column(std::string_view line, float column);
// In UTF-8, a character for each of the first `columns` cells.
std::string cells_of(std::string_view line, int columns);

}  // namespace arcsmith
