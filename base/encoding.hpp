#pragma once

#include <optional>
#include <string>
#include <string_view>

// Content files declare no encoding. Text that is valid UTF-8 is shown as such, all other as
// Latin-1.
namespace arcsmith {

bool is_utf8(std::string_view bytes);
std::string latin1_to_utf8(std::string_view bytes);
// Nothing if the text holds a character that Latin-1 lacks.
std::optional<std::string> utf8_to_latin1(std::string_view text);

// Valid UTF-8 for any bytes: each byte that is not part of a UTF-8 sequence is read as Latin-1.
std::string to_utf8(std::string_view bytes);
// The same, with control characters other than those in `keep` written as \x1b and so on.
std::string printable(std::string_view bytes, std::string_view keep = "");

// These functions split the bytes into characters as `to_utf8` does.
size_t count_characters(std::string_view bytes);
std::string_view character_at(std::string_view bytes, size_t offset);
// The offset of the character that holds the byte at `offset`.
size_t start_of_character(std::string_view bytes, size_t offset);

}  // namespace arcsmith
