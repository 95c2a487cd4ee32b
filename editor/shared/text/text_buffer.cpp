#include "editor/shared/text/text_buffer.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr int kTabStop = 4;

int cells_taken(std::string_view character, int column) {
  if (character == "\t") return kTabStop - column % kTabStop;
  if (character.front() >= ' ' && character.front() <= '~') return 1;
  return static_cast<int>(count_characters(printable(character)));
}

bool is_word_byte(char c) { return is_word_char(c) || static_cast<unsigned char>(c) > 127; }

}  // namespace

// It looks for line ends only in what is new, so that a keystroke does not read the whole file.
void TextBuffer::replace(Span span, std::string_view bytes) {
  const auto first = std::upper_bound(starts_.begin() + 1, starts_.end(), span.begin);
  const auto last = std::upper_bound(first, starts_.end(), span.end);
  const uint32_t end = span.begin + static_cast<uint32_t>(bytes.size());
  std::for_each(last, starts_.end(), [&](uint32_t& start) { start += end - span.end; });
  std::vector<uint32_t> added;
  for (size_t at = bytes.find('\n'); at != std::string::npos; at = bytes.find('\n', at + 1))
    added.push_back(span.begin + static_cast<uint32_t>(at + 1));
  starts_.insert(starts_.erase(first, last), added.begin(), added.end());
  bytes_.replace(span.begin, span.size(), bytes);
  starts_.front() = bytes_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
}

bool TextBuffer::follow(std::string_view bytes, bool caret_to_change) {
  if (bytes == bytes_) return false;
  const bool was_empty = bytes_.empty();
  const Splice change = splice_between(bytes_, bytes);
  const uint32_t end = change.span.begin + static_cast<uint32_t>(change.bytes.size());
  uint32_t caret = std::min(caret_, end);
  if (caret_ >= change.span.end && !was_empty) caret = caret_ - change.span.end + end;
  replace(change.span, change.bytes);
  move_to(caret_to_change ? end : caret);
  return true;
}

int TextBuffer::line_of(uint32_t offset) const {
  return std::max(static_cast<int>(std::ranges::upper_bound(starts_, offset) - starts_.begin()) - 1,
                  0);
}

Span TextBuffer::whole_line(int line) const {
  return {starts_[line],
          line + 1 < line_count() ? starts_[line + 1] : static_cast<uint32_t>(bytes_.size())};
}

Span TextBuffer::span_of(int line) const {
  Span span = whole_line(line);
  if (text(span).ends_with('\n')) span.end -= text(span).ends_with("\r\n") ? 2 : 1;
  return span;
}

Span TextBuffer::selection() const {
  return {std::min(caret_, anchor_), std::max(caret_, anchor_)};
}

void TextBuffer::move_to(uint32_t offset, bool extend) {
  const Span line = span_of(line_of(offset));
  caret_ = std::clamp(offset, line.begin, line.end);
  if (caret_ < line.end) caret_ = static_cast<uint32_t>(start_of_character(bytes_, caret_));
  if (!extend) anchor_ = caret_;
}

void TextBuffer::select(Span span) {
  move_to(span.begin);
  move_to(span.end, true);
}

uint32_t TextBuffer::beside_caret(bool forward, bool by_word) const {
  const int line = line_of(caret_);
  const Span span = span_of(line);
  if (forward && caret_ == span.end) return whole_line(line).end;
  if (!forward && caret_ == span.begin) return line > 0 ? span_of(line - 1).end : caret_;
  if (!by_word) {
    return static_cast<uint32_t>(forward ? caret_ + character_at(bytes_, caret_).size()
                                         : start_of_character(bytes_, caret_ - 1));
  }
  uint32_t at = caret_;
  for (const bool in_word : {false, true}) {
    while (forward && at < span.end && is_word_byte(bytes_[at]) == in_word) ++at;
    while (!forward && at > span.begin && is_word_byte(bytes_[at - 1]) == in_word) --at;
  }
  return at;
}

Span TextBuffer::word_at(uint32_t offset) const {
  const Span line = span_of(line_of(offset));
  Span word{offset, offset};
  while (word.begin > line.begin && is_word_byte(bytes_[word.begin - 1])) --word.begin;
  while (word.end < line.end && is_word_byte(bytes_[word.end])) ++word.end;
  return word;
}

Splice TextBuffer::write(std::string_view typed) {
  const Span span = selection();
  const std::string lines =
      replace_all(replace_all(typed, "\r\n", "\n"), "\n", line_ending_at(bytes_, span.begin));
  replace(span, lines);
  move_to(span.begin + static_cast<uint32_t>(lines.size()));
  return {span, lines};
}

int column_of(std::string_view line, size_t offset) {
  int column = 0;
  for (size_t at = 0; at < std::min(offset, line.size());) {
    const std::string_view character = character_at(line, at);
    column += cells_taken(character, column);
    at += character.size();
  }
  return column;
}

size_t offset_of_column(std::string_view line, float column) {
  size_t at = 0;
  for (int left = 0; at < line.size();) {
    const std::string_view character = character_at(line, at);
    const int right = left + cells_taken(character, left);
    if (2 * column < static_cast<float>(left + right)) break;
    left = right;
    at += character.size();
  }
  return at;
}

std::string cells_of(std::string_view line, int columns) {
  std::string cells;
  size_t at = 0;
  for (int column = 0; at < line.size() && column < columns;) {
    const std::string_view character = character_at(line, at);
    const int taken = cells_taken(character, column);
    cells += character == "\t" ? std::string(taken, ' ') : printable(character);
    column += taken;
    at += character.size();
  }
  return cells;
}

}  // namespace arcsmith
