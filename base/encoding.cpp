#include "base/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace arcsmith {
namespace {

unsigned byte_at(std::string_view bytes, size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
}

// The length of the well-formed UTF-8 sequence that starts `bytes`, or 0.
size_t sequence_length(std::string_view bytes) {
  const unsigned lead = byte_at(bytes, 0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  for (size_t i = 1; i < length; ++i) {
    if ((byte_at(bytes, i) & 0xC0U) != 0x80) return 0;
  }
  const unsigned second = byte_at(bytes, 1);
  const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
  const bool no_character = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
  return overlong || no_character ? 0 : length;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const size_t length = sequence_length(bytes);
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::string latin1_to_utf8(std::string_view bytes) {
  std::string utf8;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80) utf8 += static_cast<char>(0xC0U | (byte >> 6U));
    utf8 += byte < 0x80 ? c : static_cast<char>(0x80U | (byte & 0x3FU));
  }
  return utf8;
}

std::optional<std::string> utf8_to_latin1(std::string_view utf8) {
  std::string bytes;
  for (size_t at = 0; at < utf8.size(); ++at) {
    unsigned code = byte_at(utf8, at);
    if (code > 0xC3) return std::nullopt;
    if (code >= 0x80) code = (code & 3U) << 6U | (byte_at(utf8, ++at) & 0x3FU);
    bytes += static_cast<char>(code);
  }
  return bytes;
}

std::string to_utf8(std::string_view bytes) {
  std::string utf8;
  while (!bytes.empty()) {
    const size_t length = sequence_length(bytes);
    if (length > 0) {
      utf8 += bytes.substr(0, length);
    } else {
      utf8 += latin1_to_utf8(bytes.substr(0, 1));
    }
    bytes.remove_prefix(std::max<size_t>(length, 1));
  }
  return utf8;
}

std::string printable(std::string_view bytes, std::string_view keep) {
  const std::string utf8 = to_utf8(bytes);
  std::string shown;
  for (size_t at = 0; at < utf8.size(); ++at) {
    const unsigned byte = byte_at(utf8, at);
    if (byte == 0xC2 && byte_at(utf8, at + 1) < 0xA0) {
      shown += fmt::format("\\x{:02x}", byte_at(utf8, ++at));
    } else if ((byte < 0x20 || byte == 0x7F) && keep.find(utf8[at]) == std::string_view::npos) {
      shown += fmt::format("\\x{:02x}", byte);
    } else {
      shown += utf8[at];
    }
  }
  return shown;
}

size_t count_characters(std::string_view utf8) {
  return static_cast<size_t>(std::count_if(utf8.begin(), utf8.end(), [](char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) != 0x80;
  }));
}

}  // namespace arcsmith
