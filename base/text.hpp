#pragma once

#include <string>
#include <string_view>
#include <vector>

// Helpers for bytes of no particular encoding. Case means ASCII case.
namespace arcsmith {

inline constexpr std::string_view kBlanks = " \t";
inline constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr bool is_word_char(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_name_letter(char c) { return is_word_char(c) || c == '-'; }

bool is_ascii(std::string_view bytes);
std::string to_lower(std::string_view text);
std::string capitalised(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool contains_ignoring_case(std::string_view text, std::string_view part);

// The helpers below are inline, as each line of each file goes through them.
constexpr bool starts_ignoring_case(std::string_view text, std::string_view start) {
  if (text.size() < start.size()) return false;
  size_t at = 0;
  while (at < start.size() && (text[at] == start[at] || to_lower(text[at]) == to_lower(start[at])))
    ++at;
  return at == start.size();
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && starts_ignoring_case(a, b);
}

// For a handful of characters, this is far quicker than the library's call to memchr.
constexpr bool is_char_among(char c, std::string_view these) {
  size_t at = 0;
  while (at < these.size() && these[at] != c) ++at;
  return at < these.size();
}

// The results point into `text`, even when they are empty.
constexpr std::string_view trim_left(std::string_view text, std::string_view these = kWhiteSpace) {
  while (!text.empty() && is_char_among(text.front(), these)) text.remove_prefix(1);
  return text;
}

constexpr std::string_view trim_right(std::string_view text, std::string_view these = kWhiteSpace) {
  while (!text.empty() && is_char_among(text.back(), these)) text.remove_suffix(1);
  return text;
}

constexpr std::string_view trim(std::string_view text, std::string_view these) {
  return trim_right(trim_left(text, these), these);
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view first_word(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  size_t end = 0;
  while (end < text.size() && !is_space(text[end])) ++end;
  return text.substr(0, end);
}

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
// Drops empty pieces.
std::vector<std::string_view> words_of(std::string_view text,
                                       std::string_view separators = kWhiteSpace);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// Both take paths with '/'. The folder of a bare name is empty.
std::string_view file_name_of(std::string_view path);
std::string_view folder_of(std::string_view path);
std::string join_path(std::string_view folder, std::string_view name);

}  // namespace arcsmith
