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

std::string to_lower(std::string_view text);
std::string capitalised(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool equal_ignoring_case(std::string_view a, std::string_view b);
bool contains_ignoring_case(std::string_view text, std::string_view part);

// The results point into `text`, even when they are empty.
std::string_view trim_left(std::string_view text, std::string_view these = kWhiteSpace);
std::string_view trim_right(std::string_view text, std::string_view these = kWhiteSpace);
std::string_view trim(std::string_view text, std::string_view these = kWhiteSpace);
std::string_view first_word(std::string_view text);

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
// Drops empty pieces.
std::vector<std::string_view> words_of(std::string_view text,
                                       std::string_view separators = kWhiteSpace);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// Both for paths with '/'. The folder of a bare name is empty.
std::string_view file_name_of(std::string_view path);
std::string_view folder_of(std::string_view path);
std::string join_path(std::string_view folder, std::string_view name);

}  // namespace arcsmith
