#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace arcsmith {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Byte offsets into one file, from `begin` up to but not including `end`.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  uint32_t size() const { return end - begin; }
  bool empty() const { return begin == end; }
  bool contains(uint32_t offset) const { return offset >= begin && offset < end; }
  Span start() const { return {begin, begin}; }
  Span finish() const { return {end, end}; }
  std::string_view in(std::string_view bytes) const {
    const size_t last = end < bytes.size() ? end : bytes.size();
    const size_t first = begin < last ? begin : last;
    return {bytes.data() + first, last - first};
  }
  bool operator==(const Span&) const = default;
};

struct TextLine {
  std::string_view text;  // Without the line ending.
  Span whole;             // With it.

  // The line that starts at `begin`, which is at most the size.
  static TextLine from(std::string_view bytes, size_t begin) {
    const size_t newline = bytes.find('\n', begin);
    const bool is_open = newline == std::string_view::npos;
    std::string_view text(bytes.data() + begin, (is_open ? bytes.size() : newline) - begin);
    if (text.ends_with('\r')) text.remove_suffix(1);
    return {text,
            {static_cast<uint32_t>(begin),
             static_cast<uint32_t>(is_open ? bytes.size() : newline + 1)}};
  }

  bool is_comment() const { return text.starts_with('#'); }
  // Nothing but blanks.
  bool is_empty() const {
    size_t at = 0;
    while (at < text.size() && (text[at] == ' ' || text[at] == '\t')) ++at;
    return at == text.size();
  }
};

// Walks the lines of a file. A byte order mark and a CR before the LF belong to no line's text, so
// that parsers read such files as their author meant. Copy a reader to look ahead.
class LineReader {
 public:
  explicit LineReader(std::string_view bytes)
      : bytes_(bytes),
        offset_(bytes.starts_with(kByteOrderMark) ? static_cast<uint32_t>(kByteOrderMark.size())
                                                  : 0) {}

  std::optional<TextLine> next() {
    if (offset_ >= bytes_.size()) return std::nullopt;
    const TextLine line = TextLine::from(bytes_, offset_);
    offset_ = line.whole.end;
    return line;
  }
  // The next line that is neither empty nor a comment.
  std::optional<TextLine> next_significant();
  uint32_t offset() const { return offset_; }
  // `offset` must be the start of a line.
  void seek(uint32_t offset) { offset_ = offset; }
  // `part` points into the file's bytes.
  Span span_of(std::string_view part) const {
    const auto begin = static_cast<uint32_t>(part.data() - bytes_.data());
    return {begin, begin + static_cast<uint32_t>(part.size())};
  }

 private:
  std::string_view bytes_;
  uint32_t offset_ = 0;
};

// The line that holds the byte at `offset`.
TextLine line_at(std::string_view bytes, uint32_t offset);
// From 1.
int line_number_at(std::string_view bytes, uint32_t offset);
uint32_t offset_of_line(std::string_view bytes, int number);
// "\r\n" or "\n": that of the line at `offset`, or of the one before if it has none.
std::string_view line_ending_at(std::string_view bytes, uint32_t offset);
std::string_view indent_at(std::string_view bytes, uint32_t offset);

}  // namespace arcsmith
