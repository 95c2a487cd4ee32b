#include "base/encoding.hpp"

#include <fmt/core.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"

namespace arcsmith {
namespace {

std::string_view valid_start_of(std::string_view bytes) {
  return {bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end())};
}

}  // namespace

bool is_utf8(std::string_view bytes) { return valid_start_of(bytes).size() == bytes.size(); }

std::string latin1_to_utf8(std::string_view bytes) {
  std::string text;
  for (const char c : bytes)
    utf8::unchecked::append(static_cast<unsigned char>(c), std::back_inserter(text));
  return text;
}

std::optional<std::string> utf8_to_latin1(std::string_view text) {
  const std::string valid = to_utf8(text);
  std::string bytes;
  for (auto at = valid.begin(); at != valid.end();) {
    const uint32_t code = utf8::unchecked::next(at);
    if (code > 0xFF) return std::nullopt;
    bytes += static_cast<char>(code);
  }
  return bytes;
}

std::string to_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return std::string(bytes);
  std::string text;
  while (!bytes.empty()) {
    const std::string_view valid = valid_start_of(bytes);
    text.append(valid).append(latin1_to_utf8(bytes.substr(valid.size(), 1)));
    bytes.remove_prefix(std::min(valid.size() + 1, bytes.size()));
  }
  return text;
}

std::string printable(std::string_view bytes, std::string_view keep) {
  const std::string text = to_utf8(bytes);
  std::string shown;
  for (auto at = text.begin(); at != text.end();) {
    const uint32_t code = utf8::unchecked::next(at);
    const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    if (is_control && keep.find(static_cast<char>(code)) == std::string_view::npos) {
      shown += fmt::format("\\x{:02x}", code);
    } else {
      utf8::unchecked::append(code, std::back_inserter(shown));
    }
  }
  return shown;
}

size_t count_characters(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  return utf8::unchecked::distance(text.begin(), text.end());
}

std::string_view character_at(std::string_view bytes, size_t offset) {
  const std::string_view valid = valid_start_of(bytes.substr(offset, 4));
  if (valid.empty()) return bytes.substr(offset, 1);
  const char* end = valid.data();
  utf8::unchecked::next(end);
  return {valid.data(), end};
}

size_t start_of_character(std::string_view bytes, size_t offset) {
  for (size_t back = 1; back <= std::min<size_t>(offset, 3); ++back) {
    if (character_at(bytes, offset - back).size() > back) return offset - back;
  }
  return offset;
}

}  // namespace arcsmith
