#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/syntax/schema.hpp"

// Masks as they are spelled in files.
namespace arcsmith {

inline constexpr int64_t kMoveWalk = 1;
inline constexpr int64_t kMoveFlying = 6;  // Low or high.
inline constexpr int64_t kMoveAll = 31;

// Bits that the table does not name follow as a number.
std::string spell_bits(const WordTable& table, int64_t mask, std::string_view separator = " ");

// As the server reads a move_* value: a number, or words applied from left to right.
int64_t read_movement(std::string_view text);
// The bits of one word without its '-', or nothing if the server does not know it.
std::optional<int64_t> movement_word_bits(std::string_view word);
// Words in bit order; a number for 0 and where words cannot say it.
std::string write_movement(int64_t mask);

// Whether the value is in words. For a mask other than move_*, only the loader of 2005 read those.
bool is_spelled_in_words(std::string_view text);
// What the author meant by a mask's value, in words or not.
int64_t read_mask(const Field& field, std::string_view text);
std::string write_mask(const Field& field, int64_t mask, bool in_words);

}  // namespace arcsmith
