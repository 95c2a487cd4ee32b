#include "base/lines.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {

std::optional<TextLine> LineReader::next_significant() {
  while (const auto line = next()) {
    if (!line->is_empty() && !line->is_comment()) return line;
  }
  return std::nullopt;
}

TextLine line_at(std::string_view bytes, uint32_t offset) {
  const size_t begin = bytes.substr(0, offset).rfind('\n') + 1;
  return TextLine::from(bytes, std::max<size_t>(begin, LineReader(bytes).offset()));
}

int line_number_at(std::string_view bytes, uint32_t offset) {
  // A count that fits in a byte lets the compiler take many bytes at once.
  constexpr size_t kStretch = 240;
  int number = 1;
  bytes = bytes.substr(0, offset);
  for (size_t at = 0; at < bytes.size(); at += kStretch) {
    uint8_t breaks = 0;
    for (const char c : bytes.substr(at, kStretch))
      breaks = static_cast<uint8_t>(breaks + (c == '\n' ? 1 : 0));
    number += breaks;
  }
  return number;
}

uint32_t offset_of_line(std::string_view bytes, int number) {
  LineReader reader(bytes);
  while (--number > 0 && reader.next()) {
  }
  return reader.offset();
}

std::string_view line_ending_at(std::string_view bytes, uint32_t offset) {
  size_t newline = bytes.find('\n', offset);
  if (newline == std::string_view::npos) newline = bytes.rfind('\n');
  return newline != std::string_view::npos && newline > 0 && bytes[newline - 1] == '\r' ? "\r\n"
                                                                                        : "\n";
}

std::string_view indent_at(std::string_view bytes, uint32_t offset) {
  const std::string_view text = line_at(bytes, offset).text;
  return text.substr(0, text.size() - trim_left(text, kBlanks).size());
}

}  // namespace arcsmith
